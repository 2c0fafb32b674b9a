// Raises the lower bound by the detours that boxes force on each other, such as two in a line that must make way.
//
// The matching gives each target a price, and each box the least of (its pushes to a target - that target's price).
// Those and the prices add up to the matching's bound. Now solve a small group of boxes with the others taken away, at
// the same prices. Whatever it needs beyond its boxes' own figures, every real solution needs too. Groups that share
// no box share no push, so their detours add up (an additive pattern database, for the start alone).
//
// Which groups have detours is found by trial: a few neighbouring boxes at a time.
#pragma once

#include "board/random.h"
#include "boxes/internal/floor/warehouse.h"
#include "search/internal/anytime/anytime_search.h"
#include "search/internal/anytime/incumbent.h"

namespace tiltbox::boxes {

class ConflictBound final : public AnytimeSearch {
public:
    ConflictBound(const Warehouse& warehouse, Incumbent& incumbent, SearchRun& run);

    bool step() override;

private:
    struct Group {
        /// In rising order.
        std::vector<int> boxes;
        int detour;
    };

    std::vector<int> pickNeighbours();
    /// A lower bound on it, by A*. It stops at `enough`.
    int detourOf(const std::vector<int>& boxes, int enough);
    /// Leaves out each box that the detour does not need, so that other groups can have it.
    void trim(Group& group);

    const Warehouse& m_warehouse;
    Incumbent& m_incumbent;
    SearchRun& m_run;
    Random m_random{1};
    int m_matchingBound = 0;
    std::pmr::vector<int> m_priceOfCell;
    /// A lone box's own figure.
    std::pmr::vector<int> m_costOfStance;
    std::vector<Group> m_groups;
    std::size_t m_trialsSinceGain = 0;
};

} // namespace tiltbox::boxes
