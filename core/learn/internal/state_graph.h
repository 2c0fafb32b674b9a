// The states of a search and the steps between them, laid out in columns. A column is one number of steps, so every
// edge by which a state was first reached goes one column to the right. A wave from the goal starts at the right, and
// its edges are the moves that lead to the goal.
#pragma once

#include "learn/internal/recorded_search.h"

#include <memory>
#include <span>

namespace tiltbox::learn {

class StateGraph {
public:
    static constexpr int kMaxStates = 5000;

    /// How much of the search it holds.
    enum class Extent : std::uint8_t { Whole, AroundSolution, Beginning };

    struct Node {
        int entry = 0;
        int column = 0;
        /// Rows of one column are at least 1 apart.
        double row = 0;
        int parent = kNone;
        /// How many of the graph's best solutions go on from here; it stops growing at `kCountless`.
        std::uint64_t waysToWin = 0;
    };
    struct Edge {
        int from = 0;
        int to = 0;
        /// By pushes it is the push, and the cost has the walk to it too.
        Move move;
        Cost cost;
        /// The step of the search that tried this move.
        int step = 0;
        /// Whether its end was queued by it, and not only reached again.
        bool isFirst = false;
        /// Whether one of the graph's best solutions takes it.
        bool isOnSolution = false;
    };

    /// Every state that the right search settles. If they are more than `maxWhole`, those near `solution`: one step
    /// from it for a small graph, and up to three for the largest. If that is empty, the cheapest.
    static StateGraph of(const Board& board, const Path& solution, const Method& method = {}, int maxWhole = kMaxStates,
                         const CancelCheck& cancelled = {});
    /// Every entry that the search has made, replaced ones too, up to the limit. Node `n` is entry `n`.
    static StateGraph ofEntries(std::shared_ptr<const RecordedSearch> search);

    const RecordedSearch& search() const { return *m_search; }
    Extent extent() const { return m_extent; }
    /// The start is the first.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// Ordered by the node that they leave.
    const std::vector<Edge>& edges() const { return m_edges; }
    std::span<const Edge> edgesFrom(int node) const;
    /// The nodes of each column, from the top.
    const std::vector<std::vector<int>>& columns() const { return m_columns; }
    const RecordedSearch::Entry& entryOf(int node) const { return m_search->entries()[m_nodes[node].entry]; }

    /// The edges that a path takes from the start, as far as it stays in the graph.
    std::vector<int> edgesAlong(std::span<const Move> path) const;
    std::uint64_t solutionCount() const { return m_nodes.empty() ? 0 : m_nodes.front().waysToWin; }
    /// The best solutions are numbered from 0, in tie order.
    Path solution(std::uint64_t number) const;
    /// Nothing if the path is not one of them.
    std::optional<std::uint64_t> numberOf(const Path& path) const;

private:
    /// With `isSettled` the entries are final ones, and an edge to one that was replaced goes to its replacement.
    StateGraph(std::shared_ptr<const RecordedSearch> search, const std::vector<int>& entries, Extent extent,
               bool isSettled);
    static StateGraph ofSettled(RecordedSearch search, Extent extent, int maxStates);
    void countWaysToWin();
    void countColumnsOfBackwardWaveFromTheRight();
    void layOut();

    std::shared_ptr<const RecordedSearch> m_search;
    Extent m_extent;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::vector<std::vector<int>> m_columns;
};

} // namespace tiltbox::learn
