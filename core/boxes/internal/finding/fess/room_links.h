// How many ways round the floor the boxes block ("room connectivity"). The floor can be in one part while most of its
// doors are shut, and the player then cannot get behind a box.
//
// Boxes shut a way just where they make a chain from one block of wall to another, touching at sides or corners. So
// this counts the blocks that they join, with a union-find. Boxes on targets are left out: they are meant to be there.
#pragma once

#include "boxes/internal/floor/warehouse.h"

namespace tiltbox::boxes {

class RoomLinks {
public:
    RoomLinks(const Warehouse& warehouse, SearchRun& run);

    /// The ways that these boxes shut, without the one on `lifted`.
    int load(std::span<const int> boxes, int lifted = Maze::kNowhere);
    /// The ways that one more box would shut.
    int shutBy(int cell);

private:
    static constexpr int kOpen = -1;

    int rootOf(int set);

    const Warehouse& m_warehouse;
    SearchRun& m_run;
    std::array<int, 8> m_around{};
    /// The blocks of wall are the first sets, and the loaded boxes the others. A root is the least of its set.
    std::pmr::vector<int> m_setOfCell;
    int m_blockCount = 0;
    std::vector<int> m_parents;
    std::vector<int> m_boxes;
};

} // namespace tiltbox::boxes
