#include "boxes/internal/finding/fess/obstacles.h"

#include <bit>

namespace tiltbox::boxes {

Obstacles::Obstacles(const Warehouse& warehouse, SearchRun& run)
    : m_warehouse(warehouse),
      m_regions(warehouse.regions),
      m_reach(warehouse, run),
      m_freeReach(&run),
      m_isDoorway(warehouse.maze.size(), 1, &run),
      m_distances(warehouse.maze.size(), &run),
      m_conflicts(&run) {
    constexpr int kMaxSlots = 700;
    const int slots = m_regions.slotCount();
    const std::span<const TargetReach::Targets> reach = m_reach.measure({}, warehouse.maze.player());
    m_freeReach.assign(reach.begin(), reach.end());
    if (slots <= kMaxSlots)
        m_conflicts.resize(static_cast<std::size_t>(slots) * slots);

    for (int slot = 0; slot < slots; ++slot) {
        int sum = 0;
        int count = 0;
        for (const int pushes : std::span(warehouse.distances[Forward].row(slot), warehouse.boxCount())) {
            sum += pushes == PushDistances::kNever ? 0 : pushes;
            count += pushes == PushDistances::kNever ? 0 : 1;
        }
        m_distances[m_regions.cellOf(slot)] = sum / std::max(1, count);
    }

    // A room is floor of at least 2 x 3 cells.
    const int down = warehouse.maze.stride(Direction::Down);
    for (int slot = 0; slot < slots; ++slot) {
        const int corner = m_regions.cellOf(slot);
        for (const auto& [across, along] : {std::pair{1, down}, {down, 1}}) {
            const std::array cells{corner,
                                   corner + across,
                                   corner + along,
                                   corner + along + across,
                                   corner + 2 * along,
                                   corner + 2 * along + across};
            if (std::ranges::none_of(cells, [&](int cell) { return warehouse.maze.isWall(cell); }))
                for (const int cell : cells)
                    m_isDoorway[cell] = 0;
        }
    }
    for (const int target : warehouse.origins[Backward])
        m_isDoorway[target] = 0;
}

bool Obstacles::step() {
    const int slots = m_regions.slotCount();
    if (m_conflicts.empty() || m_nextSlot == slots)
        return false;
    const int slot = m_nextSlot++;
    const int blocker = m_regions.cellOf(slot);
    if (m_freeReach[slot] == 0 || m_warehouse.isTarget(blocker))
        return true;
    const std::span<const TargetReach::Targets> reach =
        m_reach.measure({&blocker, 1}, m_warehouse.origins[Backward].front());
    for (int other = 0; other < slots; ++other) {
        if (other != slot && !m_warehouse.isTarget(m_regions.cellOf(other)) && reach[other] != m_freeReach[other]) {
            ++m_conflicts[slot * slots + other];
            ++m_conflicts[other * slots + slot];
        }
    }
    return true;
}

void Obstacles::addConflicts(int box, std::span<std::int16_t> ofSlot) const {
    if (m_conflicts.empty())
        return;
    const std::uint8_t* row = &m_conflicts[m_regions.slotOf(box) * ofSlot.size()];
    for (std::size_t slot = 0; slot < ofSlot.size(); ++slot)
        ofSlot[slot] = static_cast<std::int16_t>(ofSlot[slot] + row[slot]);
}

} // namespace tiltbox::boxes
