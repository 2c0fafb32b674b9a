#include "gui/views/search/search_tab.h"

#include "gui/views/search/graph_page.h"
#include "gui/views/search/heatmap_page.h"
#include "gui/views/search/lesson_page.h"

namespace tiltbox::gui {

SearchTab::SearchTab(const Context& context)
    : Tab(context, "searchTab"),
      m_palette(new Palette(context.actions, Qt::Horizontal)),
      m_first(new SearchChooser(tr("Algorithm"), "algorithm", false)),
      m_second(new SearchChooser(tr("Compare with"), "comparison", true)) {
    addCommands();
    addLessonCommands();
    m_pages = {new HeatmapPage(m_workspace), new GraphPage(m_workspace, m_actions),
               new LessonPage(m_workspace, m_actions, context.importer)};
    m_page = fittingPage();
    Lesson& lesson = m_workspace.lesson;
    connect(m_first, &QComboBox::activated, this, [this, &lesson](int index) {
        lesson.choose(m_first->idAt(index), m_second->idAt(m_second->currentIndex()));
    });
    connect(m_second, &QComboBox::activated, this, [this, &lesson](int index) {
        lesson.choose(m_first->idAt(m_first->currentIndex()), m_second->idAt(index));
    });

    QHBoxLayout* stage = makeRow({}, 4);
    stage->setContentsMargins(12, 12, 12, 8);

    auto* panel = new QWidget;
    QVBoxLayout* column = makeColumn(panel, 16, 8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_first, m_second, m_subtitle})
        column->addWidget(widget);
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
        return m_workspace.searchView() == SearchView::Graph && m_workspace.lesson.isUsual() && graph.current() &&
               graph.current()->solutionCount() > 1;
    };
    addCommand("nextSolution", tr("Next Solution"), [&graph] { graph.pickOtherSolution(true); })
        .keys("J")
        .enabledWhen(hasOthers);
    addCommand("previousSolution", tr("Previous Solution"), [&graph] { graph.pickOtherSolution(false); })
        .keys("Shift+J")
        .enabledWhen(hasOthers);
}

void SearchTab::addLessonCommands() {
    Lesson& lesson = m_workspace.lesson;
    const auto hasRun = [this, &lesson] { return m_page == m_pages.back() && lesson.run(); };
    addCommand("nextDepth", tr("Next Depth"), [&lesson] { lesson.timeline.seek(lesson.otherDepth(true)); })
        .keys("N")
        .enabledWhen(hasRun);
    addCommand("previousDepth", tr("Previous Depth"), [&lesson] { lesson.timeline.seek(lesson.otherDepth(false)); })
        .keys("Shift+N")
        .enabledWhen(hasRun);
    addCommand("firstDifference", tr("Go to the First Difference"),
               [this, &lesson] {
                   if (!isLineByLine()) {
                       m_workspace.openSearch(SearchView::LineByLine);
                       lesson.timeline.seek(0);
                   }
                   lesson.goToFirstDifference();
               })
        .keys("W")
        .enabledWhen([hasRun, &lesson] { return hasRun() && lesson.run()->comparison().firstDifference; });
    addCommand("lessonGraph", tr("Draw It as a Graph"), [&lesson] { lesson.setShowsGraph(!lesson.showsGraph()); })
        .keys("Shift+G")
        .enabledWhen([this] { return isLineByLine(); });
}

SearchPage* SearchTab::fittingPage() const {
    return m_workspace.lesson.isUsual() ? m_pages[static_cast<std::size_t>(m_workspace.searchView())] : m_pages.back();
}

void SearchTab::wantModels(bool wanted) {
    m_page = fittingPage();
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
    // Painting can turn a board into a plain maze, and a view that is hidden would miss the end of the gesture.
    if (m_page != fittingPage() && !m_workspace.editor.isInGesture()) {
        wantModels(true);
        m_actions.refresh();
    }
    for (SearchPage* each : m_pages) {
        each->setVisible(each == &page());
        each->panel().setVisible(each == &page());
    }
    m_palette->setVisible(editorView() && !m_workspace.isPresenting());
    const LessonSetup setup = m_workspace.lesson.setup();
    m_first->showChoice(setup.board, setup.searches.front().id());
    m_second->showChoice(setup.board,
                         setup.searches.size() > 1 && !setup.trace ? setup.searches.back().id() : QString());
    showNote(m_subtitle, page().title(), Tone::Heading);
    page().refresh(timelineBar());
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
