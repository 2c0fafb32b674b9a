#include "gui/views/search/graph_page.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/render/renderer.h"
#include "puzzle/puzzle.h"

#include <QPainter>

namespace tiltbox::gui {

GraphPage::GraphPage(Workspace& workspace, const ActionSet& actions)
    : SearchPage(workspace),
      m_graph(workspace.graph),
      m_view(new GraphView(workspace, "graphView")),
      m_many(new QCheckBox(tr("Draw more of the search"))),
      m_next(makeTextButton(actions["nextSolution"])),
      m_state(new Preview([this](QPainter& painter, const QRect& room) { paintState(painter, room); })) {
    makeColumn(this)->addWidget(m_view);
    m_many->setObjectName("manyStates");
    m_many->setFocusPolicy(Qt::TabFocus);
    connect(m_many, &QCheckBox::clicked, &m_graph, &SearchGraph::setShowsManyStates);
    connect(m_view, &GraphView::stateClicked, this, [this](const learn::StateGraph* graph, int node) {
        if (graph == m_graph.current())
            m_graph.pickState(node);
    });
    connect(m_view, &ZoomableView::viewChanged, m_state, qOverload<>(&QWidget::update));

    QVBoxLayout* explanation = makeColumn(m_explanation, 0, 5);
    addSection(*explanation, tr("How to read it"), m_reading);
    explanation->addWidget(m_solution);
    explanation->addWidget(m_next, 0, Qt::AlignLeft);
    addSection(*explanation, tr("The selected state"), m_state);
    explanation->setStretchFactor(m_state, 1);
    m_state->setMinimumHeight(90);
    QVBoxLayout* side = makeColumn(&panel(), 0, 4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_count, m_extent, m_many})
        side->addWidget(widget);
    side->addWidget(m_explanation, 1);
    side->addStretch();
}

GraphScene GraphPage::scene() const {
    GraphScene scene = m_graph.scene();
    if (scene.graph && m_workspace.isAnswerHidden()) {
        scene.column = timeline().position();
        scene.hidesTheRest = true;
        scene.route.clear();
        scene.isLost.clear();
        scene.current = learn::kNone;
    }
    return scene;
}

void GraphPage::paintState(QPainter& painter, const QRect& room) const {
    const GraphScene& shown = m_view->scene();
    const int node = shown.pointed == learn::kNone ? shown.current : shown.pointed;
    if (!shown.graph || node == learn::kNone)
        return;
    const learn::RecordedSearch& search = shown.graph->search();
    paintThumbnail(painter, withState(search.board(), search.stateOf(shown.graph->nodes()[node].entry)), room, theme());
}

QString GraphPage::solutionInWords(const learn::StateGraph& graph) const {
    const std::uint64_t count = graph.solutionCount();
    if (count == 0 || m_workspace.isAnswerHidden())
        return {};
    if (count == 1)
        return tr("The blue line is the solution. Click a state to follow the way to it.");
    return tr("The blue line is solution %1 of the %2 best in this graph.")
        .arg(groupedDigits(m_graph.solutionNumber() + 1), count == kCountless ? tr("very many") : groupedDigits(count));
}

void GraphPage::refresh(TimelineBar& timelineBar) {
    const GraphScene now = scene();
    const bool isComing = m_workspace.solver.isRunning() || m_graph.isWorking();
    m_view->setScene(now, m_workspace.solver.isDimmed());
    m_explanation->setVisible(now.graph != nullptr);
    m_many->setChecked(m_graph.showsManyStates());
    m_many->setVisible(now.graph &&
                       (m_graph.showsManyStates() || now.graph->extent() != learn::StateGraph::Extent::Whole));
    std::vector<std::uint64_t> counts;
    for (const std::vector<int>& column :
         now.graph ? std::span(now.graph->columns()) : std::span<const std::vector<int>>())
        if (now.standingOf(column.front()) != GraphScene::Standing::Hidden)
            counts.push_back(column.size());
    // The columns of an excerpt say nothing of how the search grows, so their bars are level.
    const bool isWhole = now.graph && now.graph->extent() == learn::StateGraph::Extent::Whole;
    timelineBar.showDepths(timeline(), m_workspace.document.board().kind(),
                           isWhole ? counts : std::vector<std::uint64_t>(counts.size()));
    if (!now.graph) {
        m_count->setText(isComing ? tr("Searching…") : tr("No graph"));
        m_extent->setText(isComing ? QString() : tr("The graph needs a finished board that has been solved."));
        return;
    }

    const Board& board = now.graph->search().board();
    m_count->setText(stateCountInWords(std::reduce(counts.begin(), counts.end())));
    m_extent->setText(now.hidesTheRest ? tr("reached so far") : describeExtent(*now.graph));
    m_reading->setText(
        lookOf(board.kind()).graphKey().arg(lookOf(board.kind()).state(puzzleOf(board).isClassic(board))) +
        (std::ranges::count(now.isLost, true) > 0
             ? u' ' + tr("From a state that is marked in red there is no way to win.")
             : QString()));
    showNote(m_solution, solutionInWords(*now.graph), Tone::Plain);
    m_next->setVisible(now.graph->solutionCount() > 1 && !now.hidesTheRest);
}

QString GraphPage::title() const {
    const learn::StateGraph* graph = m_graph.current();
    const bool isExcerpt = graph && graph->extent() == learn::StateGraph::Extent::AroundSolution;
    return isExcerpt ? tr("The solution, and other moves") : QString();
}

void GraphPage::fill(Picture& picture) const {
    if (const learn::StateGraph* graph = m_graph.current()) {
        picture.view = View::Graph;
        picture.panes = {{{m_workspace.startScene()}, scene()}};
        picture.caption = m_count->text() + u' ' + (m_workspace.isAnswerHidden() ? QString() : describeExtent(*graph));
    }
}

void GraphPage::fill(Film& film) const {
    film.style.view = View::Graph;
    film.maxGraphStates = m_graph.showsManyStates() ? learn::StateGraph::kMaxStates : SearchGraph::kReadableStates;
}

} // namespace tiltbox::gui
