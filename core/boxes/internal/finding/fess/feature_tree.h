// One attempt at a crowded level, after FESS (Shoham and Schaeffer, "The FESS Algorithm", CoG 2020).
//
// A projection maps each position to a bucket by two of its features. The buckets take turns, so the search keeps
// working at every stage of progress. Each line of moves has a weight, which grows little with a promising move and
// much with any other, and a bucket tries its lightest line first. No one pair of features suits every level, so the
// tree has several projections at once. Every other turn goes to the most advanced bucket.
#pragma once

#include "boxes/internal/finding/fess/deadlocks.h"
#include "boxes/internal/finding/fess/feature_queue.h"
#include "boxes/internal/finding/fess/move_weights.h"

namespace tiltbox::boxes {

class FeatureTree {
public:
    /// Is told a move that was made, with those that it was chosen from.
    using MoveReview = std::function<void(std::span<const MoveRanking::Candidate>, MacroMove)>;

    FeatureTree(const Warehouse& warehouse, Weighing weighing, MoveRanking& ranking, Deadlocks& deadlocks,
                SearchRun& run);

    /// Tries one move. False once it has won, or has none left.
    bool step();
    /// The moves that win, if it has found them.
    std::optional<std::vector<MacroMove>> winningLine() const;

    void reviewWinningLine(const MoveReview& review);
    /// For each cell, the percentage of the most advanced tenth of the positions that have a box left over on it.
    std::vector<int> leftovers() const;

private:
    static constexpr std::size_t kProjections = 5;
    static constexpr int kNoNode = -1;

    struct Node {
        int parent;
        MacroMove move;
        int unpacked;
        std::array<std::uint32_t, kProjections> buckets;
        std::array<int, kProjections> weights;
    };
    /// A move to try. One with no box stands for the node's moves from number `move.to` on, which are listed again.
    struct Task {
        int weight;
        /// Negative, so that of equals the newest is first.
        int node;
        MacroMove move;
        auto operator<=>(const Task&) const = default;
    };

    std::vector<int> winningNodes() const;
    void load(int node);
    /// Makes the move in the loaded position. False if that leads nowhere new.
    bool tryMove(MacroMove move);
    void addNode(int parent, MacroMove move, int weight);
    MoveRanking::Features listMoves(int node);
    /// Weighs the listed moves, and puts the lightest `count` of them in order.
    void sortMoves(std::size_t count);
    void queueMoves(int node, std::size_t projection, std::size_t first, std::size_t end);

    const Warehouse& m_warehouse;
    Weighing m_weighing;
    MoveRanking& m_ranking;
    Deadlocks& m_deadlocks;
    SearchRun& m_run;

    StateTable m_seen;
    ChunkedArray<Node> m_nodes;
    ChunkedArray<std::uint16_t> m_boxesOfNode;
    ChunkedArray<MoveRanking::Destinations> m_destinationsOfNode;
    std::vector<FeatureQueue<Task>> m_queues;
    std::size_t m_projection = 0;
    bool m_isBestBucketsTurn = false;
    bool m_hasWon = false;

    // The loaded position. A box keeps its index.
    std::vector<int> m_boxes;
    Flood m_position;
    std::pmr::vector<WeighedMove> m_weighedMoves;
};

} // namespace tiltbox::boxes
