// Shares time and memory between the exact search and the `Portfolio`, and hands the portfolio's solutions to the run.
//
// With a second thread the portfolio runs there. Otherwise it gets a turn whenever the exact search reports its work.
// Either way the exact search has first call on the memory.
#pragma once

#include "search/internal/anytime/portfolio_policy.h"

#include <thread>

namespace tiltbox {

class PortfolioScheduler {
public:
    PortfolioScheduler(const PortfolioPolicy& policy, SearchRun& run);
    PortfolioScheduler(const PortfolioScheduler&) = delete;
    PortfolioScheduler& operator=(const PortfolioScheduler&) = delete;
    ~PortfolioScheduler();

    /// False during the exact search's head start.
    bool hasStarted() const;
    Incumbent& incumbent() { return m_incumbent; }

    /// For when the exact search has ended without an answer: goes on until the portfolio has no more to give.
    void finishAlone();

private:
    struct Stopped : std::exception {};

    std::uint64_t exactWork() const;
    void takeTurn();
    void runPortfolioUntil(std::uint64_t work);
    /// If the system has no thread to give, the searches take turns.
    void startThread();
    void stopThread();
    /// Frees the portfolio's memory until `finishAlone`. False if it has none.
    bool releaseMemory();
    void publishIncumbent();
    /// Whether the solution has been shortened enough for a caller who takes any.
    bool isShortEnough();

    const PortfolioPolicy& m_policy;
    SearchRun& m_run;
    Incumbent m_incumbent;
    SearchRun m_portfolioRun;
    std::optional<Portfolio> m_portfolio;
    bool m_hasReleasedMemory = false;
    int m_publishedVersion = 0;

    /// The exact search's work at the last turn, and when the bound last rose.
    std::uint64_t m_workAtTurn = 0;
    std::uint64_t m_workAtBound = 0;
    std::uint64_t m_allowedWork = 0;
    /// The portfolio's work at which a caller who wants any solution gets it.
    std::optional<std::uint64_t> m_workAtHandOver;

    std::thread m_thread;
    std::atomic<bool> m_isOnOwnThread = false;
    std::atomic<bool> m_shouldStop = false;
};

/// Runs `exactSearch` with the policy's portfolio beside it. If it runs out of memory, the portfolio goes on alone.
void searchWithPortfolio(const PortfolioPolicy& policy, SearchRun& run,
                         const std::function<void(PortfolioScheduler&)>& exactSearch);

} // namespace tiltbox
