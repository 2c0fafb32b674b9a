#include "gui/views/search/lesson_page.h"

#include "gui/base/words.h"

namespace tiltbox::gui {

LessonPage::LessonPage(Workspace& workspace, const ActionSet& actions, Importer& importer)
    : SearchPage(workspace),
      m_lesson(workspace.lesson),
      m_sides{makeSide(LessonRun::kRight), makeSide(LessonRun::kWrong)},
      m_lessonPanel(new LessonPanel(workspace, actions)) {
    m_sides[0].board->pairWith(*m_sides[1].board);
    m_sides[0].graph->pairWith(*m_sides[1].graph);
    m_grid->setHorizontalSpacing(20);
    m_grid->setVerticalSpacing(2);
    m_grid->setRowStretch(2, 1);

    const auto addExample = [this, &importer] {
        const learn::Mistake* mistake = m_lesson.mistake();
        importer.showExample(
            {m_lesson.board(),
             mistake ? Details{learn::inUsersLanguage(mistake->name), {}, learn::inUsersLanguage(mistake->sentence)}
                     : Details()});
    };
    QHBoxLayout* bar =
        makeRow({makeNote(tr("This board is not one of yours."), Tone::Plain),
                 makeButton(tr("Add to My Boards"), "addExample", addExample),
                 makeButton(tr("Back to My Board"), "leaveExample", [this] { m_lesson.returnToOpenBoard(); })});
    bar->setStretch(0, 1);
    bar->setContentsMargins(12, 4, 4, 4);
    m_exampleBar->setObjectName("exampleBar");
    m_exampleBar->setLayout(bar);

    QVBoxLayout* column = makeColumn(this, 0, 8);
    column->setContentsMargins(8, 0, 0, 0);
    column->addWidget(m_exampleBar);
    column->addLayout(m_grid, 1);
    makeColumn(&panel())->addWidget(m_lessonPanel);
}

LessonPage::Side LessonPage::makeSide(int side) {
    const auto name = [side](const char* ofRight, const char* ofWrong) {
        return side == LessonRun::kRight ? ofRight : ofWrong;
    };
    const Side parts{makeNote({}, Tone::Good, name("rightHeading", "wrongHeading")),
                     makeNote({}, Tone::Muted, name("rightOutcome", "wrongOutcome")),
                     new EditorView(m_workspace, name("rightBoard", "wrongBoard")),
                     new GraphView(m_workspace, name("rightGraph", "wrongGraph")),
                     makeNote({}, Tone::Plain, name("rightSentence", "wrongSentence")),
                     new QueueView(side, name("rightQueue", "wrongQueue"))};
    parts.board->setRulers(BoardView::Rulers::Always);
    parts.sentence->setAlignment(Qt::AlignVCenter);
    m_grid->addWidget(parts.heading, 0, side);
    m_grid->addWidget(parts.outcome, 1, side);
    m_grid->addWidget(parts.board, 2, side);
    m_grid->addWidget(parts.graph, 2, side);
    m_grid->addWidget(parts.sentence, 3, side);
    m_grid->addWidget(parts.queue, 4, side);
    // Words must not make one column wider than the other.
    for (QWidget* widget : std::initializer_list<QWidget*>{parts.heading, parts.outcome, parts.sentence, parts.queue}) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        widget->setSizePolicy(policy);
    }

    connect(parts.board, &EditorView::blocked, this, [this] {
        if (m_lesson.isOfExample())
            emit m_workspace.remarked(tr("Add this board to yours to paint on it."));
        else
            timeline().seek(0);
    });
    connect(parts.graph, &GraphView::stateClicked, this,
            [this](const learn::StateGraph* graph, int node) { timeline().seek(graph->entryOf(node).queuedAt); });
    return parts;
}

EditorView* LessonPage::editorView() const {
    return m_lesson.isOfExample() || showsGraph() ? nullptr : m_sides.front().board;
}

int LessonPage::leap(bool isNext) const {
    return m_lesson.run() ? m_lesson.run()->takingStep(timeline().position(), isNext) : 0;
}

void LessonPage::refresh(TimelineBar& timelineBar) {
    m_exampleBar->setVisible(m_lesson.isOfExample());
    for (const int side : {LessonRun::kRight, LessonRun::kWrong})
        refreshSide(side);
    m_lessonPanel->refresh();

    TimelineTrack::Shape shape{timeline().length()};
    if (const LessonRun* run = m_lesson.run().get(); run && run->comparison().firstDifference)
        shape.fault = run->comparison().firstDifference->step;
    timelineBar.show(timeline(), shape,
                     [&shape](int step) { return Text::tr("Step %1 of %2").arg(step).arg(shape.length); });
}

void LessonPage::refreshSide(int side) {
    const LessonRun* run = m_lesson.run().get();
    const Side& parts = m_sides[side];
    // While an edit is being searched the sides stay as they are, and show the bare board.
    const bool isWaiting = !run && m_lesson.isWorking();
    if (!isWaiting || side == LessonRun::kRight) {
        const bool isShown = side < (run ? run->sideCount() : 1);
        m_grid->setColumnStretch(side, isShown ? 1 : 0);
        parts.board->setVisible(isShown && !showsGraph());
        parts.graph->setVisible(isShown && showsGraph());
        parts.sentence->setVisible(isShown);
        parts.queue->setVisible(isShown && !showsGraph() && (run || isWaiting));
    }
    const bool hasPane = run && side < run->sideCount();
    const int origin = m_workspace.preferences.origin();
    const Pane pane = hasPane ? run->paneAt(side, timeline().position(), origin) : Pane{{sceneOf(m_lesson.board())}};
    parts.board->setEditable(!m_lesson.isOfExample() && timeline().position() == 0);
    parts.board->setScene(pane.boards.front());
    parts.graph->setScene(pane.graph);
    if (isWaiting)
        return;

    const double scale = m_workspace.isPresenting() ? 1.3 : 1;
    scaleFont(parts.heading, 1.15 * scale, QFont::Bold);
    scaleFont(parts.sentence, 1.1 * scale, QFont::Normal);
    showNote(parts.heading, pane.words.heading, pane.words.isWrong ? Tone::Bad : Tone::Good);
    showNote(parts.outcome, pane.words.outcome, Tone::Muted);
    parts.sentence->setText(pane.words.sentence);
    // The height does not follow the sentence, so that the board does not jump from step to step.
    parts.sentence->setFixedHeight((run && run->sideCount() > 1 ? 4 : 2) * parts.sentence->fontMetrics().lineSpacing() +
                                   4);
    if (hasPane)
        parts.queue->showQueue(*run, timeline().position(), origin);
}

void LessonPage::fill(Picture& picture) const {
    const LessonRun* run = m_lesson.run().get();
    if (!run)
        return;
    if (m_lesson.isOfExample())
        picture.title.clear();
    picture.view = showsGraph() ? View::Graph : View::Board;
    picture.caption = run->captionAt(timeline().position(), picture.origin);
    for (int side = 0; side < run->sideCount(); ++side)
        picture.panes.push_back(run->paneAt(side, timeline().position(), picture.origin));
}

void LessonPage::fill(Film& film) const {
    film.lesson = m_lesson.run();
    film.mode = HeatMode::Frontier;
    film.style.view = showsGraph() ? View::Graph : View::Board;
}

} // namespace tiltbox::gui
