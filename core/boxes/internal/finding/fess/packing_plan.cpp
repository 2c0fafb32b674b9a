#include "boxes/internal/finding/fess/packing_plan.h"

#include <numeric>

namespace tiltbox::boxes {

PackingPlan::PackingPlan(const Warehouse& warehouse, const std::vector<PackingPlanner::Stage>& stages, SearchRun& run)
    : m_regions(warehouse.regions),
      m_stages(stages.size()),
      m_rulesOfSlot(stages.size() * m_regions.slotCount(), &run),
      m_isOutOfPlan(m_rulesOfSlot.size(), &run) {
    TargetReach reach(warehouse, run);
    std::vector<int> staying = warehouse.origins[Backward];
    for (std::size_t index = stages.size(); index-- > 0;) {
        const std::vector<int>& cells = stages[index].boxes;
        m_stages[index] = {cells, {static_cast<int>(cells.size())}};
        std::erase_if(staying, [&cells](int box) { return std::ranges::count(cells, box) == 0; });
        const std::span<const TargetReach::Targets> targets = reach.measure(staying, stages[index].player);
        addRules(index, targets);
        for (int slot = 0; slot < m_regions.slotCount() && index + 1 < stages.size(); ++slot) {
            const int cell = m_regions.cellOf(slot);
            m_isOutOfPlan[index * targets.size() + slot] =
                targets[slot] == 0 && warehouse.isLiveCell(cell) && !warehouse.isTarget(cell) ? 1 : 0;
        }
        for (const int cell : cells)
            m_rulesOfSlot[m_regions.slotOf(cell) * stages.size() + index] = kWanted;
    }
    lookAheadToCutOffCells();
}

// A stage that cuts off no more than the one before it takes the cells of the next that does.
void PackingPlan::lookAheadToCutOffCells() {
    const auto cellsOf = [this](std::size_t stage) {
        return std::span(m_isOutOfPlan).subspan(stage * m_regions.slotCount(), m_regions.slotCount());
    };
    for (std::size_t next = m_stages.size() - 1; next > 0; --next)
        if (next == 1 || std::ranges::equal(cellsOf(next - 1), cellsOf(next - 2)))
            std::ranges::copy(cellsOf(next), cellsOf(next - 1).begin());
}

void PackingPlan::addRules(std::size_t index, std::span<const TargetReach::Targets> reach) {
    std::vector<TargetReach::Targets> sets(reach.begin(), reach.end());
    const TargetReach::Targets all = std::accumulate(sets.begin(), sets.end(), TargetReach::Targets{0}, std::bit_or());
    // Where targets share bits, the size of a set is not known.
    const bool areSetsExact = m_stages.back().cells.size() <= std::numeric_limits<TargetReach::Targets>::digits;
    std::erase_if(sets, [&](TargetReach::Targets set) { return set != 0 && (set == all || !areSetsExact); });
    std::ranges::sort(sets);
    sets.erase(std::ranges::unique(sets).begin(), sets.end());
    // A set that only one cell is confined to can hardly be overfull, so the sets with the most cells come first.
    const auto isWithin = [](TargetReach::Targets set) {
        return [set](TargetReach::Targets targets) { return (targets & ~set) == 0 && (targets != 0 || set == 0); };
    };
    std::ranges::stable_sort(sets, {}, [&](TargetReach::Targets set) {
        return set == 0 ? std::numeric_limits<std::ptrdiff_t>::min()
                        : std::popcount(set) - std::ranges::count_if(reach, isWithin(set));
    });

    std::vector<int>& quotas = m_stages[index].quotas;
    for (const TargetReach::Targets set : std::span(sets).first(std::min(sets.size(), kMaxRules - 1))) {
        for (std::size_t slot = 0; slot < reach.size(); ++slot)
            if (isWithin(set)(reach[slot]))
                m_rulesOfSlot[slot * m_stages.size() + index] |= 1U << quotas.size();
        quotas.push_back(std::popcount(set));
    }
}

PackingPlan::Progress PackingPlan::load(std::span<const int> boxes) {
    m_nearStages.clear();
    for (int index = stageCount() - 1; index >= 0; --index) {
        Stage& stage = m_stages[index];
        stage.counts = {};
        for (const int box : boxes)
            for (unsigned rules = rulesOn(box)[index]; rules != 0; rules &= rules - 1)
                ++stage.counts[std::countr_zero(rules)];
        if (stage.counts[0] + 1 >= stage.quotas[0])
            m_nearStages.push_back(index);
    }
    return progressAfter(boxes.front(), boxes.front());
}

int PackingPlan::faultsAfter(int stage, int from, int to) const {
    if (stage == stageCount())
        return 0;
    const auto& [cells, quotas, counts] = m_stages[stage];
    const auto excess = [&, left = rulesOn(from)[stage], entered = rulesOn(to)[stage]](std::size_t rule) {
        return counts[rule] - (left >> rule & 1) + (entered >> rule & 1) - quotas[rule];
    };
    int faults = -excess(0);
    for (std::size_t rule = 1; rule < quotas.size(); ++rule)
        faults += std::max(0, excess(rule));
    return faults;
}

PackingPlan::Progress PackingPlan::progressAfter(int from, int to) const {
    for (const int stage : m_nearStages)
        if (faultsAfter(stage, from, to) == 0)
            return {stage + 1, faultsAfter(stage + 1, from, to)};
    return {0, faultsAfter(0, from, to)};
}

} // namespace tiltbox::boxes
