#include "gui/views/search/search_tab.h"

#include "gui/puzzles/puzzle_look.h"
#include "gui/views/search/graph_page.h"
#include "gui/views/search/heatmap_page.h"
#include "gui/views/search/lesson_page.h"
#include "judge/internal/diagnosis/diagnosis.h"

namespace tiltbox::gui {

SearchTab::SearchTab(const Context& context)
    : Tab(context, "searchTab"),
      m_palette(new Palette(context.actions, Qt::Horizontal)),
      m_mistakes(makeComboBox(tr("Compare with a mistake"), "mistake")) {
    addCommands();
    m_pages = {new HeatmapPage(m_workspace), new GraphPage(m_workspace, m_actions),
               new LessonPage(m_workspace, m_actions, context.importer)};
    m_mistakes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_mistakes->setMaxVisibleItems(20);
    connect(m_mistakes, &QComboBox::activated, this, [this](int index) {
        const bool isMistake = index > 0 && index <= std::ssize(m_listedMistakes);
        if (!isLineByLine())
            m_workspace.lesson.returnToOpenBoard();
        m_workspace.lesson.chooseMistake(isMistake ? m_listedMistakes[index - 1] : nullptr);
        if (isMistake)
            m_workspace.openSearch(SearchView::LineByLine);
    });

    QHBoxLayout* stage = makeRow({}, 4);
    stage->setContentsMargins(12, 12, 12, 8);

    auto* panel = new QWidget;
    QVBoxLayout* column = makeColumn(panel, 16, 8);
    column->addWidget(m_algorithm);
    column->addWidget(m_mistakes);
    for (SearchPage* each : m_pages) {
        stage->addWidget(each, 1);
        column->addWidget(&each->panel(), 1);
    }
    column->addWidget(m_palette);
    layOut(stage, panel,
           {makeTextButton(m_actions["heatmap"]), makeTextButton(m_actions["graph"]),
            makeTextButton(m_actions["lineByLine"])});
}

void SearchTab::addCommands() {
    const auto addView = [this](const char* id, const QString& name, const char* key, SearchView view) {
        addCommand(
            id, name, [this, view] { m_workspace.openSearch(view); }, true)
            .keys(key)
            .checkedWhen([this, view] { return m_workspace.searchView() == view; });
    };
    addView("heatmap", tr("Heatmap"), "M", SearchView::Heatmap);
    addView("graph", tr("Graph"), "G", SearchView::Graph);
    addView("lineByLine", tr("Line by line"), "F7", SearchView::LineByLine);

    SearchGraph& graph = m_workspace.graph;
    const auto hasOthers = [this, &graph] {
        return m_workspace.searchView() == SearchView::Graph && graph.current() && graph.current()->solutionCount() > 1;
    };
    addCommand("nextSolution", tr("Next Solution"), [&graph] { graph.pickOtherSolution(true); })
        .keys("J")
        .enabledWhen(hasOthers);
    addCommand("previousSolution", tr("Previous Solution"), [&graph] { graph.pickOtherSolution(false); })
        .keys("Shift+J")
        .enabledWhen(hasOthers);

    Lesson& lesson = m_workspace.lesson;

    addCommand("firstDifference", tr("Go to the First Difference"), [&lesson] { lesson.goToFirstDifference(); })
        .keys("W")
        .enabledWhen(
            [this, &lesson] { return isLineByLine() && lesson.run() && lesson.run()->comparison().firstDifference; });
    addCommand("lessonGraph", tr("Draw It as a Graph"), [&lesson] { lesson.setShowsGraph(!lesson.showsGraph()); })
        .keys("Shift+G")
        .enabledWhen([this] { return isLineByLine(); });
}

void SearchTab::wantModels(bool wanted) {
    if (wanted && !m_workspace.solver.current())
        m_workspace.solver.solve();
    for (SearchPage* each : m_pages) {
        if (each != &page())
            each->timeline().standStill();
        each->setWanted(wanted && each == &page());
    }
}

bool SearchTab::backOut() {
    if (Tab::backOut())
        return true;
    const bool leavesExample = !isOfOpenBoard();
    if (leavesExample)
        m_workspace.lesson.returnToOpenBoard();
    return leavesExample;
}

void SearchTab::refresh() {
    for (SearchPage* each : m_pages) {
        each->setVisible(each == &page());
        each->panel().setVisible(each == &page());
    }
    m_palette->setVisible(editorView() && !m_workspace.isPresenting());
    refreshMistakes();
    page().refresh(timelineBar());
}

void SearchTab::refreshMistakes() {
    const Lesson& lesson = m_workspace.lesson;

    const PuzzleKind puzzle = (isLineByLine() ? lesson.board() : m_workspace.document.board()).kind();
    m_algorithm->setText(page().title().value_or(lookOf(puzzle).algorithm()));

    // Mistakes of input and output leave the search as it is, so there is nothing to step through.
    std::vector<const learn::Mistake*> mistakes;
    for (const learn::Mistake& mistake : learn::courseOf(puzzle).mistakes)
        if (isLogicMistake(mistake))
            mistakes.push_back(&mistake);
    if (std::exchange(m_listedMistakes, mistakes) != mistakes) {
        m_mistakes->clear();
        m_mistakes->addItem({});
        for (const learn::Mistake* mistake : mistakes)
            m_mistakes->addItem(learn::inUsersLanguage(mistake->name));
    }
    const auto chosen = std::ranges::find(mistakes, isLineByLine() ? lesson.mistake() : nullptr);
    m_mistakes->setItemText(0, chosen == mistakes.end() ? tr("Compare with a mistake…") : tr("No mistake"));
    if (!m_mistakes->view()->isVisible())
        m_mistakes->setCurrentIndex(chosen == mistakes.end() ? 0 : static_cast<int>(chosen - mistakes.begin()) + 1);
}

Picture SearchTab::picture() const {
    Picture picture = blankPicture();
    page().fill(picture);
    if (picture.panes.empty())
        picture.panes = {{{m_workspace.startScene()}}};
    return picture;
}

Film SearchTab::film(const Answer& answer) const {
    Film film = Tab::film(answer);
    film.showsRoute = false;
    film.showsSearch = true;
    page().fill(film);
    return film;
}

} // namespace tiltbox::gui
