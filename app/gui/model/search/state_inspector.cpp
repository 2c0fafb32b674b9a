#include "gui/model/search/state_inspector.h"

#include "gui/render/crowd.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

StateInspector::StateInspector(Document& document, LiveSolver& solver, Timeline& timeline, HeatView& heatView)
    : m_solver(solver), m_timeline(timeline), m_heatView(heatView) {
    connect(&m_job, &Job::failed, this, &StateInspector::failed);
    connect(&document, &Document::boardChanged, this, &StateInspector::close);
}

void StateInspector::inspect(Position cell) {
    close();
    const Answer* answer = m_solver.current();
    if (!answer || !answer->result.trace || !answer->board.contains(cell))
        return;
    if (const auto heat = m_heatView.heat();
        heat && heat->crowd && (!m_timeline.isAtRest() || !heat->crowd->entriesOn(cell).empty())) {
        listCrowd(*heat->crowd, cell);
        return;
    }
    const Trace& trace = *answer->result.trace;
    const int index = answer->board.indexOf(cell);
    Probe probe{m_heatView.piece(), cell, m_timeline.depth()};
    const bool followsTimeline =
        !m_timeline.isAtRest() && (m_heatView.mode() == HeatMode::Frontier || m_heatView.mode() == HeatMode::Visits);
    if (const int first = trace.distance(probe.piece)[index]; !followsTimeline && first != Trace::kNever)
        probe.depth = first;
    probe.includesEarlier = followsTimeline && m_heatView.mode() == HeatMode::Visits;
    m_stateCount = (probe.includesEarlier ? trace.visits(probe.piece, probe.depth)
                                          : trace.frontier(probe.piece, probe.depth))[index];
    probe.maxPaths = std::clamp(200'000 / (probe.depth + 1), 5, probe.maxPaths);
    m_probe = probe;

    if (m_stateCount > 0) {
        SearchOptions options{.limits = m_solver.limits(), .probe = probe};
        if (answer->result.breadthFirst)
            options.limits.depth = probe.depth;
        const auto work = [options, board = answer->board](const JobContext& context) {
            SearchOptions cancellable = options;
            cancellable.cancelled = context.cancelCheck();
            std::vector<std::shared_ptr<const PlayedPath>> paths;
            for (const Path& path : solve(board, cancellable).probed)
                paths.push_back(std::make_shared<const PlayedPath>(board, path));
            return paths;
        };
        m_job.start(work, [this](std::vector<std::shared_ptr<const PlayedPath>> paths) {
            m_paths = std::move(paths);
            emit changed();
        });
    }
    emit changed();
}

void StateInspector::listCrowd(const Crowd& crowd, Position cell) {
    m_probe = Probe{.cell = cell};
    m_crowdCost = m_timeline.moment().cost();
    const std::vector<int> entries = crowd.entriesOn(cell);
    m_stateCount = std::ssize(entries);
    for (const int entry : std::span(entries).first(std::min<std::size_t>(entries.size(), m_probe->maxPaths)))
        m_paths.push_back(std::make_shared<const PlayedPath>(crowd.search->board(), crowd.search->pathTo(entry)));
    emit changed();
}

void StateInspector::close() {
    m_crowdCost.reset();
    m_job.drop();
    m_probe.reset();
    m_paths.clear();
    emit changed();
}

void StateInspector::show(int index) {
    if (index >= 0 && index < std::ssize(m_paths))
        m_timeline.showPath(m_paths[index], m_paths[index]->length());
}

} // namespace tiltbox::gui
