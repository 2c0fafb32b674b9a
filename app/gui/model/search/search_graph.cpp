#include "gui/model/search/search_graph.h"

namespace tiltbox::gui {

SearchGraph::SearchGraph(LiveSolver& solver) : m_solver(solver) {
    connect(&solver, &LiveSolver::changed, this, &SearchGraph::followSolver);
    // A better solution that came during a playback is taken up once that is rewound.
    connect(&timeline, &Timeline::changed, this, &SearchGraph::followSolver);
    connect(&m_job, &Job::failed, this, &SearchGraph::failed);
}

void SearchGraph::setWanted(bool wanted) {
    m_isWanted = wanted;
    if (!current()) {
        m_graph.reset();
        m_askedRevision = 0;
    }
    followSolver();
}

void SearchGraph::setShowsManyStates(bool many) {
    m_showsManyStates = many;
    m_askedRevision = 0;
    followSolver();
}

void SearchGraph::followSolver() {
    if (!m_isWanted)
        return;
    emit changed();
    const Answer* answer = m_solver.current();
    if (!answer || answer->result.status == Status::Invalid) {
        m_job.drop();
        m_askedRevision = 0;
        if ((answer || !m_solver.latest()) && std::exchange(m_graph, nullptr))
            timeline.load({});
        return;
    }
    // A whole graph has every solution already, and one that is being stepped through is not replaced under the user.
    const bool isFinal = current() && (m_graph->extent() == learn::StateGraph::Extent::Whole || !timeline.isAtStart());
    if (answer->revision == m_askedRevision && (isFinal || answer->result.bestPath() == m_askedSolution))
        return;
    m_askedRevision = answer->revision;
    m_askedSolution = answer->result.bestPath();
    const auto work = [this, board = answer->board, solution = m_askedSolution,
                       most = m_showsManyStates ? learn::StateGraph::kMaxStates
                                                : kReadableStates](const JobContext& context) {
        const auto graph = std::make_shared<const learn::StateGraph>(learn::StateGraph::of(
            board, solution, learn::RecordedSearch::methodByDepth(board), most, context.cancelCheck()));
        context.post([this, graph] { take(graph, m_askedSolution); });
        return lostStatesOf(*graph, context.cancelCheck());
    };
    m_job.start(work, [this](std::vector<bool> isLost) {
        m_isLost = std::move(isLost);
        emit changed();
    });
}

void SearchGraph::take(std::shared_ptr<const learn::StateGraph> graph, const Path& solution) {
    m_graph = std::move(graph);
    m_graphRevision = m_askedRevision;
    m_isLost.clear();
    // The states around a solution that is not optimal may hold a better one.
    m_firstSolution = m_graph->numberOf(solution).value_or(0);
    m_solutionNumber = 0;
    m_route = m_graph->edgesAlong(m_graph->solutionCount() > 0 ? m_graph->solution(m_firstSolution) : solution);
    timeline.load(Timeline::Steps::ofDepths(static_cast<int>(m_graph->columns().size()) - 1));
}

const learn::StateGraph* SearchGraph::current() const {
    return m_solver.current() && m_solver.current()->revision == m_graphRevision ? m_graph.get() : nullptr;
}

GraphScene SearchGraph::scene() const {
    if (!m_graph)
        return {};
    GraphScene scene{.graph = m_graph, .route = m_route, .isLost = m_isLost};
    scene.current = scene.nodeOnRoute(timeline.position());
    if (!timeline.isAtStart())
        scene.column = timeline.position();
    return scene;
}

void SearchGraph::pickState(int node) {
    const learn::StateGraph::Node& picked = m_graph->nodes()[node];
    if (scene().nodeOnRoute(picked.column) != node)
        m_route = m_graph->edgesAlong(m_graph->search().pathTo(picked.entry));
    timeline.seek(picked.column);
}

void SearchGraph::pickOtherSolution(bool isNext) {
    const std::uint64_t count = current() ? m_graph->solutionCount() : 0;
    if (count == 0)
        return;
    m_solutionNumber = isNext ? (m_solutionNumber + 1) % count : (m_solutionNumber == 0 ? count : m_solutionNumber) - 1;
    const std::uint64_t untilWrap = count - m_firstSolution;
    const Path path = m_graph->solution(m_solutionNumber < untilWrap ? m_firstSolution + m_solutionNumber
                                                                     : m_solutionNumber - untilWrap);
    const std::vector<int> before = std::exchange(m_route, m_graph->edgesAlong(path));
    // To the first state that the last one does not have.
    timeline.seek(static_cast<int>(std::ranges::mismatch(m_route, before).in1 - m_route.begin()) + 1);
}

} // namespace tiltbox::gui
