// How much boxes are in the way, worked out once from the walls.
#pragma once

#include "boxes/internal/finding/fess/target_reach.h"

namespace tiltbox::boxes {

class Obstacles {
public:
    Obstacles(const Warehouse& warehouse, SearchRun& run);

    /// Works out a little more. False once it is ready.
    bool step();

    /// Whether a box on this cell stands in a door or a corridor, and not in a room or on a target.
    bool isDoorway(int cell) const { return m_isDoorway[cell] != 0; }
    /// The pushes from this cell to each target that a lone box can get to, on average.
    int distanceToTargets(int cell) const { return m_distances[cell]; }
    /// Adds to each slot the number of ways in which a box there and this box keep each other from targets.
    void addConflicts(int box, std::span<std::int16_t> ofSlot) const;
    int conflictsBetween(int box, int other) const {
        return m_conflicts.empty()
                   ? 0
                   : m_conflicts[m_regions.slotOf(box) * m_regions.slotCount() + m_regions.slotOf(other)];
    }

private:
    const Warehouse& m_warehouse;
    const Regions& m_regions;
    TargetReach m_reach;
    std::pmr::vector<TargetReach::Targets> m_freeReach;
    std::pmr::vector<std::uint8_t> m_isDoorway;
    std::pmr::vector<int> m_distances;
    /// For each pair of slots. Empty on a floor that is too large for it, where boxes are seldom in the way.
    std::pmr::vector<std::uint8_t> m_conflicts;
    int m_nextSlot = 0;
};

} // namespace tiltbox::boxes
