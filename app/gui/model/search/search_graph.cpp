#include "gui/model/search/search_graph.h"

namespace tiltbox::gui {

SearchGraph::SearchGraph(LiveSolver& solver, Timeline& timeline) : m_solver(solver), m_timeline(timeline) {
    connect(&solver, &LiveSolver::changed, this, &SearchGraph::followSolver);
    connect(&timeline, &Timeline::changed, this, [this] {
        // A better solution that came during a playback is taken up once that has ended.
        if (m_isWanted && m_timeline.isAtRest())
            followSolver();
    });
    connect(&m_job, &Job::failed, this, &SearchGraph::failed);
}

void SearchGraph::setWanted(bool wanted) {
    if (std::exchange(m_isWanted, wanted) != wanted)
        followSolver();
}

void SearchGraph::followSolver() {
    const Answer* answer = m_solver.current();
    if (!m_isWanted || !answer || answer->result.status == Status::Invalid) {
        m_job.drop();
        m_askedRevision = 0;
        if (!m_isWanted || answer || !m_solver.latest())
            m_graph.reset();
        emit changed();
        return;
    }
    // A whole graph has every solution already, and one that is being stepped through is not replaced under the user.
    const bool isFinal = current() && (m_graph->extent() == learn::StateGraph::Extent::Whole || !m_timeline.isAtRest());
    const bool hasSameSolution = answer->solution && m_askedSolution
                                     ? answer->solution->moves() == m_askedSolution->moves()
                                     : answer->solution == m_askedSolution;
    if (answer->revision == m_askedRevision && (isFinal || hasSameSolution))
        return;
    m_askedRevision = answer->revision;
    m_askedSolution = answer->solution;
    const auto work = [board = answer->board, solution = answer->result.bestPath()](const JobContext& context) {
        return std::make_shared<const learn::StateGraph>(
            learn::StateGraph::of(board, solution, {}, learn::StateGraph::kMaxStates, context.cancelCheck()));
    };
    m_job.start(work, [this](std::shared_ptr<const learn::StateGraph> graph) {
        m_graph = std::move(graph);
        m_graphRevision = m_askedRevision;
        m_otherSolution.reset();
        emit changed();
    });
}

const learn::StateGraph* SearchGraph::current() const {
    return m_solver.current() && m_solver.current()->revision == m_graphRevision ? m_graph.get() : nullptr;
}

GraphScene SearchGraph::scene() const {
    if (!current())
        return {m_graph};
    return graphSceneAt(m_graph, m_solver.current()->solution.get(),
                        m_timeline.isAtRest() ? std::nullopt : std::optional(m_timeline.moment()));
}

void SearchGraph::showState(int node) {
    if (!current())
        return;
    // On the path that is picked out already, the timeline only moves along it.
    const GraphScene now = scene();
    const auto onRoute = std::ranges::find(now.route, node, [this](int edge) { return m_graph->edges()[edge].to; });
    if (m_timeline.path() && (node == 0 || onRoute != now.route.end())) {
        m_timeline.seek(node == 0 ? 0 : static_cast<int>(onRoute - now.route.begin()) + 1);
        return;
    }
    const learn::RecordedSearch& search = m_graph->search();
    const auto path = std::make_shared<const PlayedPath>(search.board(), search.pathTo(m_graph->nodes()[node].entry));
    m_timeline.showPath(path, path->length());
}

std::uint64_t SearchGraph::solutionNumber() const {
    return m_otherSolution && m_timeline.path() == m_otherSolution.get() ? m_otherNumber : 0;
}

void SearchGraph::showOtherSolution(bool isNext) {
    const std::uint64_t count = current() ? m_graph->solutionCount() : 0;
    if (count < 2)
        return;
    const std::uint64_t before = solutionNumber();
    m_otherNumber = isNext ? (before + 1) % count : (before == 0 ? count : before) - 1;
    // The solver's path is shown as the first, although with several boxes it need not be the first in tie order.
    const Path& first = m_solver.current()->result.bestPath();
    const std::uint64_t offset = m_graph->numberOf(first).value_or(0);
    const Path moves =
        m_graph->solution(m_otherNumber < count - offset ? m_otherNumber + offset : m_otherNumber - (count - offset));
    m_otherSolution = std::make_shared<const PlayedPath>(m_graph->search().board(), moves);
    if (moves == first)
        m_timeline.rest();
    else
        m_timeline.showPath(m_otherSolution, static_cast<int>(std::ranges::mismatch(moves, first).in1 - moves.begin()));
}

} // namespace tiltbox::gui
