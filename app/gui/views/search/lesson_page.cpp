#include "gui/views/search/lesson_page.h"

namespace tiltbox::gui {

LessonPage::LessonPage(Workspace& workspace, const ActionSet& actions, Importer& importer)
    : SearchPage(workspace),
      m_lesson(workspace.lesson),
      m_exampleBar(makeExampleBar(importer)),
      m_stage(new LessonStage(workspace)),
      m_lessonPanel(new LessonPanel(workspace, actions)) {
    QVBoxLayout* column = makeColumn(this, 0, 8);
    column->setContentsMargins(8, 0, 0, 0);
    column->addWidget(m_exampleBar);
    column->addWidget(m_stage, 1);
    makeColumn(&panel())->addWidget(m_lessonPanel);

    connect(m_stage, &LessonStage::blocked, this, [this] {
        if (m_lesson.isOfExample())
            emit m_workspace.remarked(tr("Add this board to yours to paint on it."));
        else
            timeline().seek(0);
    });
    connect(m_stage, &LessonStage::stateClicked, this, &LessonPage::goToStep);
    // Queued, for a refresh can resize a map.
    connect(m_stage, &LessonStage::pointerMoved, this, &LessonPage::followPointer, Qt::QueuedConnection);
}

QWidget* LessonPage::makeExampleBar(Importer& importer) {
    const auto addExample = [this, &importer] {
        const learn::Mistake* mistake = m_lesson.setup().mistake();
        importer.showExample(
            {m_lesson.board(),
             mistake ? Details{learn::inUsersLanguage(mistake->name), {}, learn::inUsersLanguage(mistake->sentence)}
                     : Details()});
    };
    QHBoxLayout* row =
        makeRow({makeNote(tr("This board is not one of yours."), Tone::Plain),
                 makeButton(tr("Add to My Boards"), "addExample", addExample),
                 makeButton(tr("Back to My Board"), "leaveExample", [this] { m_lesson.returnToOpenBoard(); })});
    row->setStretch(0, 1);
    row->setContentsMargins(12, 4, 4, 4);
    auto* bar = new QFrame;
    bar->setObjectName("exampleBar");
    bar->setLayout(row);
    return bar;
}

LessonQuery LessonPage::query() const {
    return {m_lesson.pace(), timeline().position(), m_workspace.preferences.origin(), m_workspace.isAnswerHidden()};
}

bool LessonPage::showsGraph() const {
    return m_lesson.pace() == Pace::ByLine ? m_lesson.showsGraph() : m_workspace.searchView() == SearchView::Graph;
}

EditorView* LessonPage::editorView() const {
    return m_lesson.isOfExample() || (showsGraph() && m_hasPanes) ? nullptr : &m_stage->board(0);
}

int LessonPage::leap(bool isNext) const {
    return m_lesson.pace() == Pace::ByLine ? m_lesson.otherState(isNext) : m_lesson.otherDepth(isNext);
}

void LessonPage::goToStep(const learn::RecordedSearch* search, int step) {
    const LessonRun* run = m_lesson.run().get();
    for (int side = 0; run && side < run->sideCount(); ++side) {
        if (&run->search(side) == search) {
            const int position = run->positionOf(side, step);
            timeline().seek(m_lesson.pace() == Pace::ByLine ? position : run->converted(Pace::ByLine, position));
        }
    }
}

void LessonPage::followPointer() {
    std::optional<Token> focus;
    const bool hasTwoMaps = m_lesson.run() && m_lesson.run()->sideCount() == 1 && m_stage->board(1).isVisible();
    // The cell cursor is on both maps, and counts for the first.
    for (const int column : {1, 0}) {
        const Scene& map = m_stage->board(column).scene();
        const std::optional<Position> cell = m_stage->board(column).pointedCell();
        if (hasTwoMaps && cell && map.title.piece && map.heat && map.board.contains(*cell) &&
            map.heat->cells[map.board.indexOf(*cell)].kind != HeatCell::Empty && !m_workspace.editor.isInGesture())
            focus = Token{*map.title.piece, *cell};
    }
    if (std::exchange(m_focus, focus) != focus)
        refreshStage();
}

void LessonPage::refreshStage() {
    constexpr std::size_t kMaxQueueRows = 60;
    const LessonRun* run = m_lesson.run().get();
    m_stage->setEditable(!m_lesson.isOfExample() && (m_lesson.pace() == Pace::ByState || timeline().position() == 0));
    if (!run && m_lesson.isWorking() && m_hasPanes) {
        m_stage->showEdited(m_lesson.board());
        return;
    }
    m_hasPanes = run != nullptr;
    LessonQuery asked = query();
    asked.maxQueueRows = kMaxQueueRows;
    if (run && run->sideCount() == 1 && m_focus && run->setup().board.contains(m_focus->at))
        asked.focus = m_focus;
    m_stage->showPanes(run ? panesOf(*run, asked) : std::vector{Pane{{sceneOf(m_lesson.board())}}},
                       run && showsGraph());
}

void LessonPage::refresh(TimelineBar& timelineBar) {
    // More would be too narrow to tell apart.
    constexpr std::size_t kMaxSegments = 60;
    m_exampleBar->setVisible(m_lesson.isOfExample());
    refreshStage();
    m_lessonPanel->refresh(showsGraph());

    const LessonRun* run = m_lesson.run().get();
    if (!run && m_lesson.isWorking())
        return;
    TimelineTrack::Shape shape{timeline().length()};
    if (run && !m_workspace.isAnswerHidden()) {
        if (std::vector<int> depths = run->depthStarts(m_lesson.pace());
            run->sideCount() == 1 && depths.size() <= kMaxSegments)
            shape.breaks = std::move(depths);
        if (const auto& difference = run->comparison().firstDifference)
            shape.fault =
                m_lesson.pace() == Pace::ByLine ? difference->step : run->converted(Pace::ByLine, difference->step);
    }
    timelineBar.show(timeline(), shape, [run, asked = query()](int position) mutable {
        asked.position = position;
        return run ? positionInWords(*run, asked) : QString();
    });
}

void LessonPage::fill(Picture& picture) const {
    if (!m_lesson.run())
        return;
    if (m_lesson.isOfExample())
        picture.title.clear();
    picture.view = showsGraph() ? View::Graph : View::Board;
    addLesson(picture, *m_lesson.run(), query());
}

void LessonPage::fill(Film& film) const {
    film.lesson = m_lesson.run();
    film.pace = m_lesson.pace();
    film.mode = HeatMode::Frontier;
    film.style.view = showsGraph() ? View::Graph : View::Board;
}

} // namespace tiltbox::gui
