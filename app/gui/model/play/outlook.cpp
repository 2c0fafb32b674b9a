#include "gui/model/play/outlook.h"

namespace tiltbox::gui {
namespace {

/// From the end of `played`: back to where it left `line`, and then along that. It works if the way back is only a
/// walk.
Path wayBackOnto(const Path& line, const Path& played) {
    const auto [lineRest, playedRest] = std::ranges::mismatch(line, played);
    Path way;
    for (auto move = played.end(); move != playedRest;)
        way.push_back({opposite((--move)->direction)});
    way.insert(way.end(), lineRest, line.end());
    return way;
}

} // namespace

Outlook::Outlook(LiveSolver& solver) : m_solver(solver) {
    connect(&m_job, &Job::failed, this, &Outlook::failed);
    connect(&solver, &LiveSolver::changed, this, [this] {
        if (m_followsSolver)
            emit changed();
    });
}

void Outlook::clear() {
    m_followsSolver = false;
    m_answer.reset();
    m_job.drop();
}

void Outlook::lookFrom(const Board& board, const State& state, Path movesMade) {
    clear();
    const Answer* answer = m_solver.current();
    m_followsSolver = movesMade.empty() && (m_solver.isRunning() || (answer && answer->isKnown()));
    if (m_followsSolver)
        return;
    SearchOptions options{m_solver.limits()};
    if (answer)
        options.demand = optionsForVariants(*answer, options.limits).demand;
    options.knownPaths = {wayBackOnto(m_winningLine, movesMade)};
    if (answer && answer->solution)
        options.knownPaths.push_back(wayBackOnto(answer->result.bestPath(), movesMade));

    const auto take = [this, movesMade = std::move(movesMade)](std::shared_ptr<const Answer> found) {
        m_answer = std::move(found);
        if (m_answer->solution) {
            m_winningLine = movesMade;
            std::ranges::copy(m_answer->result.bestPath(), std::back_inserter(m_winningLine));
        }
        emit changed();
    };
    const auto work = [options, take, position = withState(board, state)](const JobContext& context) {
        SearchOptions cancellable = options;
        cancellable.cancelled = context.cancelCheck();
        return computeAnswer(position, 0, cancellable, [&](const std::shared_ptr<const Answer>& soFar) {
            context.post([take, soFar] { take(soFar); });
        });
    };
    m_job.start(work, take);
}

} // namespace tiltbox::gui
