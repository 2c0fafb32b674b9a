// How far a position has come in a packing plan, which is an order for filling the targets.
//
// A position has reached a stage if it has a box on each of the stage's cells, and those that are there to stay leave a
// way to the other targets for the other boxes. Each kind of fault is a count of boxes, so a move updates them quickly.
#pragma once

#include "boxes/internal/finding/fess/packing_planner.h"
#include "boxes/internal/finding/fess/target_reach.h"

namespace tiltbox::boxes {

class PackingPlan {
public:
    struct Progress {
        /// From 0, for a position that has reached no stage.
        int stage = 0;
        /// The faults that keep it from the next.
        int faults = 0;
    };

    PackingPlan(const Warehouse& warehouse, const std::vector<PackingPlanner::Stage>& stages, SearchRun& run);

    Progress load(std::span<const int> boxes);
    /// Of the loaded position after one box has moved.
    Progress progressAfter(int from, int to) const;

    /// Where a plan is incomplete, its first stage has many cells, and each of them counts as a step.
    int stepsLeft(Progress progress) const {
        return stageCount() - progress.stage + (progress.stage == 0 ? progress.faults : 0);
    }
    // These three are about the next stage, so they are not for the won position.
    const std::vector<int>& cellsAfter(Progress progress) const { return m_stages[progress.stage].cells; }
    bool wantsBoxOn(int cell, Progress progress) const { return (rulesOn(cell)[progress.stage] & kWanted) != 0; }

    /// Whether the plan will soon cut this cell off from the targets, so that a box on it has to go first.
    bool isOutOfPlan(int cell, Progress progress) const {
        return m_isOutOfPlan[progress.stage * m_regions.slotCount() + m_regions.slotOf(cell)] != 0 &&
               !wantsBoxOn(cell, progress);
    }

private:
    /// A bit for each count of one stage that a box on some cell is part of. The first counts the boxes on the stage's
    /// cells. Each other one counts the boxes that can only get to a certain few targets, or to none.
    using Rules = std::uint8_t;
    static constexpr Rules kWanted = 1;
    static constexpr std::size_t kMaxRules = 8;

    struct Stage {
        std::vector<int> cells;
        /// How many boxes each rule asks for, or has room for.
        std::vector<int> quotas;
        /// In the loaded position.
        std::array<int, kMaxRules> counts{};
    };

    void addRules(std::size_t index, std::span<const TargetReach::Targets> reach);
    void lookAheadToCutOffCells();
    int stageCount() const { return static_cast<int>(m_stages.size()); }
    const Rules* rulesOn(int cell) const { return &m_rulesOfSlot[m_regions.slotOf(cell) * m_stages.size()]; }
    int faultsAfter(int stage, int from, int to) const;

    const Regions& m_regions;
    std::vector<Stage> m_stages;
    std::pmr::vector<Rules> m_rulesOfSlot;
    /// For each stage, by slot.
    std::pmr::vector<std::uint8_t> m_isOutOfPlan;
    /// The stages that one move could reach, the latest first.
    std::vector<int> m_nearStages;
};

} // namespace tiltbox::boxes
