#include "search/internal/anytime/portfolio_scheduler.h"

#include <system_error>

namespace tiltbox {

PortfolioScheduler::PortfolioScheduler(const PortfolioPolicy& policy, SearchRun& run)
    : m_policy(policy),
      m_run(run),

      m_incumbent(run.result(), policy.parity()),
      m_portfolioRun(run, [this] {
          if (!m_isOnOwnThread)
              m_run.checkLimits();
          else if (m_shouldStop)
              throw Stopped();
      }) {
    // A probe asks only about the states of the exact search.
    if (!run.options().probe) {
        run.shareThread([this] { takeTurn(); });
        run.onMemoryShortage([this] { return releaseMemory(); });
    }
}

PortfolioScheduler::~PortfolioScheduler() {
    stopThread();
    m_run.shareThread({});
    m_run.onMemoryShortage({});
    if (m_incumbent.hasSolution() && !m_run.result().isSolved())
        m_run.offer(m_incumbent.takeSolution());
}

std::uint64_t PortfolioScheduler::exactWork() const {
    // Its inner loops are plainer than the portfolio's, and take a quarter of the time for a unit.
    return m_run.workDone() / 4;
}

bool PortfolioScheduler::hasStarted() const {
    return exactWork() >= m_policy.headStart();
}

void PortfolioScheduler::takeTurn() {
    const std::uint64_t work = exactWork();
    const std::uint64_t workSinceTurn = work - std::exchange(m_workAtTurn, work);
    if (m_run.result().lowerBound > m_incumbent.lowerBound()) {
        m_incumbent.proveAtLeast(m_run.result().lowerBound);
        m_workAtBound = work;
    }
    if (hasStarted() && !m_hasReleasedMemory) {
        if (!m_portfolio) {
            m_portfolio.emplace(m_policy.members(m_incumbent, m_portfolioRun), m_incumbent, m_portfolioRun);
            if (m_run.options().threads > 1)
                startThread();
        }
        const double share =
            m_policy.share({m_incumbent, m_run.options().demand, work, m_workAtBound, m_run.result().layers});
        m_allowedWork += static_cast<std::uint64_t>(share * static_cast<double>(workSinceTurn));
        if (!m_isOnOwnThread)
            runPortfolioUntil(m_allowedWork);
    }
    publishIncumbent();
}

void PortfolioScheduler::runPortfolioUntil(std::uint64_t work) {
    while (m_portfolioRun.workDone() < work && m_portfolio->step())
        publishIncumbent();
    // Work that it had no use for is not saved up.
    m_allowedWork = std::min(m_allowedWork, m_portfolioRun.workDone());
}

void PortfolioScheduler::startThread() {
    m_isOnOwnThread = true;
    try {
        m_thread = std::thread([this] {
            try {
                while (m_portfolio->step()) {
                }
            } catch (const std::exception&) {
                // Stopped, or the system has no memory left. The exact search goes on, and meets that for itself.
                return;
            }
            m_isOnOwnThread = false;
        });
    } catch (const std::system_error&) {
        m_isOnOwnThread = false;
    }
}

void PortfolioScheduler::stopThread() {
    m_shouldStop = true;
    if (m_thread.joinable())
        m_thread.join();
    m_isOnOwnThread = false;
}

bool PortfolioScheduler::releaseMemory() {
    stopThread();
    const bool hadPortfolio = m_portfolio.has_value();
    m_portfolio.reset();
    m_hasReleasedMemory = true;
    return hadPortfolio;
}

void PortfolioScheduler::finishAlone() {
    releaseMemory();
    m_incumbent.proveAtLeast(m_run.result().lowerBound);
    m_portfolio.emplace(m_policy.members(m_incumbent, m_portfolioRun), m_incumbent, m_portfolioRun);
    try {
        if (!m_run.options().probe)
            runPortfolioUntil(std::numeric_limits<std::uint64_t>::max());
    } catch (const SearchRun::Interrupted& end) {
        // More time would prove nothing, so the limit to report is still the one on memory.
        if (end.status != Status::Limit || end.problem->code != ProblemCode::TimeLimit)
            throw;
    }
}

void PortfolioScheduler::publishIncumbent() {
    if (const int version = m_incumbent.version(); std::exchange(m_publishedVersion, version) != version)
        m_run.offer(m_incumbent.solution());
    m_run.proveAtLeast(m_incumbent.lowerBound());
    if (isShortEnough())
        m_run.stopIfSatisfied();
}

bool PortfolioScheduler::isShortEnough() {
    if (m_isOnOwnThread || !m_incumbent.hasSolution() || m_incumbent.isDepthProved())
        return true;
    // A first solution has detours that take less time to mend than it took to find.
    const std::uint64_t work = m_portfolioRun.workDone();
    if (!m_workAtHandOver)
        m_workAtHandOver = work + std::min(work, 200 * SearchRun::kWorkOfMillisecond);
    return work >= *m_workAtHandOver;
}

void searchWithPortfolio(const PortfolioPolicy& policy, SearchRun& run,
                         const std::function<void(PortfolioScheduler&)>& exactSearch) {
    PortfolioScheduler scheduler(policy, run);
    try {
        exactSearch(scheduler);
    } catch (const SearchRun::OutOfMemory&) {
        scheduler.finishAlone();
        throw;
    }
}

} // namespace tiltbox
