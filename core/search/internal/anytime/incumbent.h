// The best solution known for a board (the incumbent), and the best lower bound. All searches of that board share it,
// from any thread. A depth counts tilts or pushes.
#pragma once

#include "search/result.h"

#include <atomic>
#include <mutex>

namespace tiltbox {

class Incumbent {
public:
    static constexpr int kNoSolution = 1 << 27;

    /// Starts with what `result` knows already. `parity` is that of every solution's depth, if they all have one.
    explicit Incumbent(const SearchResult& result, std::optional<int> parity = {});

    /// Keeps it, if it is the best yet.
    void offer(Solution solution);
    void proveAtLeast(int depth);

    bool hasSolution() const { return m_bestDepth != kNoSolution; }
    int bestDepth() const { return m_bestDepth; }
    int lowerBound() const { return m_lowerBound; }
    bool isDepthProved() const { return m_lowerBound >= m_bestDepth; }

    /// Grows with every better solution.
    int version() const { return m_version; }
    Solution solution() const;
    /// For when all searches have ended. It needs no memory.
    Solution takeSolution() { return std::move(m_solution); }

private:
    std::optional<int> m_parity;
    std::atomic<int> m_bestDepth = kNoSolution;
    std::atomic<int> m_lowerBound = 0;
    std::atomic<int> m_version = 0;
    mutable std::mutex m_mutex;
    Solution m_solution;
};

} // namespace tiltbox
