// Finds some solution of a crowded level, by one `FeatureTree` after another. It proves nothing.
//
// A tree that took a wrong turn early seldom recovers, so each has a limited time. The next has another packing plan
// and another way to weigh moves, and a bias towards moving the boxes that earlier trees left off target.
#pragma once

#include "board/random.h"
#include "boxes/internal/finding/fess/feature_tree.h"
#include "search/internal/anytime/anytime_search.h"
#include "search/internal/anytime/incumbent.h"

namespace tiltbox::boxes {

class FeatureSearch final : public AnytimeSearch {
public:
    FeatureSearch(const Warehouse& warehouse, Incumbent& incumbent, SearchRun& run);

    bool step() override;

    /// For fitting the scores, once `step` has returned false.
    void reviewSolution(const FeatureTree::MoveReview& review) { m_tree->reviewWinningLine(review); }

private:
    void startPlanning();
    void startTree();
    void learnFromTree();
    std::vector<Push> pushesOf(std::span<const MacroMove> line);

    const Warehouse& m_warehouse;
    Incumbent& m_incumbent;
    SearchRun& m_run;
    Random m_random{4};
    Obstacles m_obstacles;
    Deadlocks m_deadlocks;
    /// For each cell, a fading sum of `FeatureTree::leftovers`.
    std::vector<int> m_leftoverHistory;

    int m_attempts = 0;
    /// What the attempt may take, and has taken.
    std::uint64_t m_workBudget = 0;
    std::uint64_t m_work = 0;
    std::optional<PackingPlanner> m_planner;
    /// The best plan so far, for each kind of sinks.
    struct KeptPlan {
        std::optional<PackingPlan> plan;
        int boxesLeft = 0;
    };
    std::array<KeptPlan, 2> m_plans;
    std::vector<MoveRanking::Bias> m_biases;
    std::optional<MoveRanking> m_ranking;
    std::optional<FeatureTree> m_tree;
};

} // namespace tiltbox::boxes
