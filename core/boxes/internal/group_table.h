// Every placing of a few boxes from which a way can still be finished, found by searching the other way in full.
//
// Taking boxes off the floor only makes room. So if some group of a state's boxes cannot be finished even alone,
// to whichever ends, the state cannot be either. This finds the deadlocks that no local pattern shows, in both ways.
#pragma once

#include "boxes/internal/push_space.h"

namespace tiltbox::boxes {

class GroupTable {
public:
    GroupTable(const Warehouse& warehouse, Way way, int groupSize, SearchRun& run);

    /// How many groups a table would have; infinity if it would be too large or too slow to consult.
    static double groupCount(const Warehouse& warehouse, int groupSize);

    /// Tests every group of the boxes.
    bool allows(std::span<const int> boxes, int player);
    /// Tests the groups that hold the moved box.
    bool allows(std::span<const int> boxes, const PushSpace::Edge& move);

private:
    void setPlaces(std::span<const int> boxes);
    /// Completes the group with `missing` of the boxes before `end`; one of them must be `required`, unless that is
    /// no longer before `end`.
    bool allowsAll(int end, int missing, int required, std::size_t rank) const;
    std::size_t choose(int place, int count) const { return m_binomials[count * m_placeCount + place]; }

    const Regions& m_regions;
    int m_groupSize;
    /// Live cells are numbered as places, and a group's rank is its number in the combinatorial number system.
    std::pmr::vector<int> m_placeOfCell;
    std::size_t m_placeCount = 0;
    std::vector<std::size_t> m_binomials;
    /// For each slot that the player can be on, a bit for each rank.
    std::pmr::vector<std::uint64_t> m_bits;
    std::size_t m_wordsPerSlot = 0;

    std::vector<int> m_places;
    const std::uint64_t* m_playerBits = nullptr;
};

} // namespace tiltbox::boxes
