// The cheapest way to give each box an end of its own (the Hungarian method).
//
// States that are expanded one after another share most of their boxes, so the matching is kept, and only the boxes
// that differ are matched anew, with one augmenting path each.
#pragma once

#include "boxes/internal/floor/push_distances.h"

namespace tiltbox::boxes {

class MinCostMatching {
public:
    static constexpr int kImpossible = 1 << 27;

    MinCostMatching(const PushDistances& distances, SearchRun& run);

    /// The cost for boxes in these stances.
    int solve(std::span<const int> stances);
    /// The cost if one of the solved stances were another. The solved matching stays as it is.
    int costWith(int oldStance, int newStance);

    /// Of the solved matching (its dual): every box is matched to an end with the least distance less price.
    std::span<const int> endPrices() const { return m_endPrices; }

private:
    static constexpr int kFree = -1;

    void release(int end);
    bool augment(int stance);
    /// Lowers each end's distance to what it is through a box in this stance; gives the nearest unsettled end.
    template <bool kKeepsRoute>
    int relaxThrough(int stance, int base, int viaEnd);
    void startPathSearch();
    int priceOfBoxAt(int end) const { return m_distances.row(m_stanceOfEnd[end])[end] - m_endPrices[end]; }

    const PushDistances& m_distances;
    SearchRun& m_run;
    int m_cost = 0;
    std::vector<int> m_stanceOfEnd;
    std::pmr::vector<int> m_endOfStance;
    std::vector<int> m_endPrices;

    // Dijkstra's search over reduced costs. A settled end has a penalty that keeps it from being the nearest again.
    std::vector<int> m_pathLengths;
    std::vector<int> m_penalties;
    std::vector<int> m_previousEnds;
};

} // namespace tiltbox::boxes
