// The frontier of a recorded search: its states of one cost, for each cost in turn.
#pragma once

#include "learn/internal/recorded_search.h"

#include <memory>
#include <span>

namespace tiltbox::learn {

class Frontier {
public:
    /// Runs the search until it ends, or has as many states as can be kept.
    static std::shared_ptr<const Frontier> of(const Board& board, const Method& method = {},
                                              const CancelCheck& cancelled = {});
    /// Of as much as the search has settled.
    explicit Frontier(RecordedSearch search);

    const RecordedSearch& search() const { return m_search; }
    /// Every cost that some state has, from the start's to that of the solution.
    const std::vector<Cost>& costs() const { return m_costs; }
    /// How many states there are of each number of tilts or pushes.
    const std::vector<std::uint64_t>& layers() const { return m_layers; }
    /// The entries that cost at least `least` and at most `most`, cheapest first.
    std::span<const int> entriesBetween(Cost least, Cost most) const;
    std::span<const int> entriesOfDepths(int first, int last) const {
        return entriesBetween({first, 0}, {last, kNoLimit});
    }

private:
    RecordedSearch m_search;
    std::vector<int> m_entries;
    std::vector<Cost> m_costs;
    std::vector<std::uint64_t> m_layers;
};

} // namespace tiltbox::learn
