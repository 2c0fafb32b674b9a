// Solves roomy boards, where the matching bound is nearly exact but millions of states tie.
//
// It is weighted A* over pushes, or over pulls from the won position, in order of pushes + weight * bound. Of equals it
// takes the deepest, so it dives to a solution instead of listing the ties. A dive that goes wrong early can waste any
// amount of time, so the search starts again now and then, with more room and other ties.
//
// With weight 1 no solution is shorter than the state in front, which proves a bound. With any weight it drops only
// states that cannot beat the best solution known, so running out of states proves that one's pushes.
#pragma once

#include "board/random.h"
#include "boxes/internal/exact/min_cost_matching.h"
#include "boxes/internal/exact/push_space.h"
#include "search/internal/anytime/anytime_search.h"
#include "search/internal/anytime/incumbent.h"

namespace tiltbox::boxes {

class WeightedSearch final : public AnytimeSearch {
public:
    /// A greedy search starts with weight 3, and comes nearer to 1 with each solution that it finds.
    enum class Aim : std::uint8_t { Proof, Greedy };

    WeightedSearch(const Warehouse& warehouse, Way way, Aim aim, Incumbent& incumbent, SearchRun& run);

    bool step() override;

private:
    using Id = StateTable::Id;
    static constexpr int kWeightOne = 16;

    struct Node {
        Id parent;
        int pushes;
        int bound;
        /// The box that moved to make it.
        std::uint16_t from;
        std::uint16_t to;
        bool wasVisited = false;
    };
    struct Open {
        int key;
        int bound;
        int tie;
        Id state;
        auto operator<=>(const Open&) const = default;
    };
    struct Attempt {
        Attempt(SearchRun& run, std::size_t keyWidth) : states(run, keyWidth), nodes(&run), heap(&run) {}
        StateTable states;
        ChunkedArray<Node> nodes;
        MinHeap<Open> heap;
        std::size_t expansions = 0;
    };

    void startAgain();
    int solveMatching() { return m_matching.solve(m_space.measureStances()); }
    int keyOf(const Node& node) const { return kWeightOne * node.pushes + m_weight * node.bound; }
    bool canImprove(const Node& node) const { return node.pushes + node.bound < m_incumbent.bestDepth(); }
    void open(Id state, int tie);
    void expand(const Open& entry);
    /// True if one of them lowers the bound.
    bool openPushesOf(Id state, int boxIndex, int tie);
    void offerSolution(Id state);

    Way m_way;
    Incumbent& m_incumbent;
    SearchRun& m_run;
    PushSpace m_space;
    MinCostMatching m_matching;
    std::vector<std::pair<int, int>> m_boxesByTie;
    Random m_random;
    int m_weight;
    unsigned m_attempts = 0;
    std::size_t m_maxExpansions = 0;
    std::optional<Attempt> m_attempt;
};

} // namespace tiltbox::boxes
