// The states of several boxes and the pushes between them. A state is the boxes' cells and the part of the floor
// that the player is in, named by its first cell; it is packed into as few words as the floor's size allows.
#pragma once

#include "boxes/internal/floor/flood.h"
#include "boxes/internal/floor/freeze_check.h"
#include "boxes/internal/floor/warehouse.h"
#include "search/internal/state_table.h"

namespace tiltbox::boxes {

class PushSpace {
public:
    using Key = const StateTable::Word*;

    /// One push or pull from the loaded state.
    struct Edge {
        int boxIndex;
        int from;
        int to;

        int stance;
        Key key;
    };

    PushSpace(const Warehouse& warehouse, SearchRun& run) : PushSpace(warehouse, warehouse.origins[Forward], run) {}
    /// With only some of the boxes, in rising order. Such a space is searched forward.
    PushSpace(const Warehouse& warehouse, const std::vector<int>& boxes, SearchRun& run);

    const Warehouse& warehouse() const { return m_warehouse; }
    const Maze& maze() const { return m_maze; }
    std::size_t boxCount() const { return m_boxes.size(); }
    std::size_t keyWidth() const { return m_keyWidth; }

    /// Loads in turn each state where a search this way begins: the start, or every won state.
    void forEachOrigin(Way way, const std::function<void(Key)>& visit);

    void load(Key key);
    /// Of the loaded state, in rising order.
    const std::vector<int>& boxes() const { return m_boxes; }
    /// One for each box. `stanceOf` gives them again, until the next call.
    const std::vector<int>& measureStances();
    int stanceOf(int boxIndex) const { return m_stances[boxIndex]; }
    /// Where the player can walk.
    const Flood& reach() const { return m_reach; }

    /// Every push, or pull, from the loaded state, but for those that provably lie on no solution.
    /// Valid until the next call.
    const std::vector<Edge>& edges(Way way);
    /// The same for one box.
    const std::vector<Edge>& edgesOfBox(Way way, int boxIndex);

private:
    void setBoxes(bool present);

    void addEdgesOfBox(Way way, int boxIndex);
    void addEdge(Way way, int boxIndex, int to, int player);
    int firstCellAfter(int from, int to, int player);
    void pack(int player, int movedIndex, int movedTo, StateTable::Word* key) const;

    const Warehouse& m_warehouse;
    const Maze& m_maze;
    const Regions& m_regions;
    SearchRun& m_run;
    int m_bitsPerCell;
    std::size_t m_keyWidth;

    std::vector<int> m_start;
    std::vector<int> m_boxes;
    std::vector<int> m_stances;
    Flood m_reach;
    int m_firstCell = 0;

    std::vector<Edge> m_edges;
    std::pmr::vector<StateTable::Word> m_keys;
    /// Holds the same boxes as `m_reach`, but for the one move being tried.
    Flood m_trial;
    FreezeCheck m_freezeCheck;
};

} // namespace tiltbox::boxes
