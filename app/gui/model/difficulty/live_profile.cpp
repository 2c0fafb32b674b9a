#include "gui/model/difficulty/live_profile.h"

namespace tiltbox::gui {

LiveProfile::LiveProfile(LiveSolver& solver) : m_solver(solver) {
    connect(&solver, &LiveSolver::changed, this, &LiveProfile::followSolver);
    connect(&m_job, &Job::failed, this, &LiveProfile::failed);
}

void LiveProfile::setWanted(bool wanted) {
    m_isWanted = wanted;
    followSolver();
}

void LiveProfile::setShowsAll(bool showsAll) {
    m_showsAll = showsAll;
    m_askedSolution.reset();
    followSolver();
}

void LiveProfile::followSolver() {
    const Answer* answer = m_solver.current();
    // A search that still runs has better use for the processor.
    const bool isReady = m_isWanted && answer && answer->solution && answer->result.status != Status::Searching;
    if (!isReady) {
        m_job.drop();
        m_askedSolution.reset();
        if (!m_isWanted || answer || !m_solver.latest() || m_solver.isDimmed()) {
            m_rating.reset();
            m_profile.reset();
        }
        return;
    }
    if (std::exchange(m_askedSolution, answer->solution) == answer->solution)
        return;
    constexpr double kSecondsOfEachSearch = 2;
    const auto work = [this, revision = answer->revision, solution = answer->solution,
                       isOptimal = answer->result.isSolved(), showsAll = m_showsAll,
                       limits = Limits{kSecondsOfEachSearch, m_solver.limits().bytes}](const JobContext& context) {
        const auto show = [&](Rating rating) {
            rating.isRough = rating.isRough || !isOptimal;
            context.post([this, revision, rating] {
                m_rating = rating;
                emit rated(revision, rating);
                emit changed();
            });
        };
        if (isOptimal && showsAll)
            return std::optional(boardProfileOf(solution->path(), {limits, context.cancelCheck()}, show));
        show(ratingOf(solution->path(), context.cancelCheck()));
        return std::optional<BoardProfile>();
    };
    m_job.start(work, [this](std::optional<BoardProfile> profile) {
        m_profile = std::move(profile);
        emit changed();
    });
}

} // namespace tiltbox::gui
