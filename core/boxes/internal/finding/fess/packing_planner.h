// Finds an order in which the targets can be filled, by emptying them.
//
// It starts from the won position and pulls boxes away. One that gets to where a box starts is taken off the board, so
// the search is about the targets and their surroundings alone. A box that has to be pulled aside first is one that,
// going forward, must be parked until its turn.
#pragma once

#include "board/random.h"
#include "boxes/internal/finding/fess/box_routes.h"
#include "boxes/internal/finding/fess/feature_queue.h"
#include "boxes/internal/finding/fess/position_hash.h"
#include "boxes/internal/floor/flood.h"

namespace tiltbox::boxes {

class PackingPlanner {
public:
    /// The cells that have a box after a step of the plan, and a cell where the player can be then.
    struct Stage {
        std::vector<int> boxes;
        int player;
    };

    /// The starts at which a box is taken off.
    enum class Sinks : std::uint8_t {
        AllStarts,
        /// Until the targets are empty, only the starts on the side of them that has the most. A box that is taken off
        /// leaves no obstacle, so this plans better where boxes must pass over the targets and wait behind them.
        OneSideFirst,
    };

    /// Each seed gives another order. Seed 0 adds no noise.
    PackingPlanner(const Warehouse& warehouse, Sinks sinks, int seed, SearchRun& run);

    /// False once the plan is complete, or can get no better.
    bool step();
    /// The best so far, ending with the won position. Its first stage has no boxes if it is complete.
    std::vector<Stage> plan() const;
    /// How many boxes the best plan leaves unexplained. One that never got past its first sinks counts for more than
    /// all.
    int boxesLeft() const { return m_nodes[m_best].boxesLeft; }

private:
    struct Node {
        int parent;
        int player;
        int boxesLeft;
        int weight; /// Whether `m_firstSinks` are still the only ones.
        bool isOneSided;
    };
    struct Pull {
        int weight;
        int priority;
        int node;
        int boxIndex;
        int to;
        int player;
        bool takesOff;
        auto operator<=>(const Pull&) const = default;
    };

    /// `m_cells` holds its boxes. One that was taken off has the negative of the cell where that happened.
    void add(int parent, int player, int weight);
    void expand(int node, int parts);
    void listPulls(int node, int boxIndex, int parts, std::vector<Pull>& pulls);
    std::vector<int> boxesOf(int node) const;

    const Warehouse& m_warehouse;

    SearchRun& m_run;
    Flood m_floor;
    BoxRoutes m_routes;
    StateTable m_seen;
    ChunkedArray<Node> m_nodes;
    ChunkedArray<int> m_cellsOfNode;
    FeatureQueue<Pull> m_queue;
    std::vector<int> m_cells;
    /// Empty for `Sinks::AllStarts`.
    std::vector<int> m_firstSinks;
    std::pmr::vector<std::uint8_t> m_isFreeStart;
    int m_best = 0;
    /// For each cell, the random amount added to the priority of a pull from there, or to there.
    std::vector<int> m_noise;
};

} // namespace tiltbox::boxes
