#include "boxes/internal/finding/fess/room_links.h"

#include <numeric>

namespace tiltbox::boxes {

RoomLinks::RoomLinks(const Warehouse& warehouse, SearchRun& run)
    : m_warehouse(warehouse), m_run(run), m_setOfCell(warehouse.maze.size(), kOpen, &run) {
    const int down = warehouse.maze.stride(Direction::Down);
    m_around = {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
    std::pmr::vector<int> pending(&run);
    const auto addToBlock = [&](int cell) {
        if (cell >= 0 && cell < warehouse.maze.size() && !warehouse.regions.isFloor(cell) &&
            m_setOfCell[cell] == kOpen) {
            m_setOfCell[cell] = m_blockCount;
            pending.push_back(cell);
        }
    };
    for (int first = 0; first < warehouse.maze.size(); ++first) {
        addToBlock(first);
        if (pending.empty())
            continue;
        for (std::size_t next = 0; next < pending.size();) {
            const int cell = pending[next++];
            for (const int offset : m_around)
                addToBlock(cell + offset);
        }
        pending.clear();
        ++m_blockCount;
    }
}

int RoomLinks::rootOf(int set) {
    while (m_parents[set] != set)
        set = m_parents[set] = m_parents[m_parents[set]];
    return set;
}

int RoomLinks::load(std::span<const int> boxes, int lifted) {
    for (const int box : m_boxes)
        m_setOfCell[box] = kOpen;
    m_boxes.clear();
    m_parents.resize(m_blockCount);
    std::iota(m_parents.begin(), m_parents.end(), 0);
    int shut = 0;
    for (const int box : boxes) {
        if (box == lifted || m_warehouse.isTarget(box))
            continue;
        int root = m_setOfCell[box] = static_cast<int>(m_parents.size());
        m_parents.push_back(root);
        m_boxes.push_back(box);
        for (const int offset : m_around) {
            const int other = m_setOfCell[box + offset] == kOpen ? root : rootOf(m_setOfCell[box + offset]);
            shut += other != root && std::max(other, root) < m_blockCount ? 1 : 0;
            m_parents[std::max(other, root)] = std::min(other, root);
            root = std::min(other, root);
        }
    }
    m_run.spend(m_parents.size());
    return shut;
}

int RoomLinks::shutBy(int cell) {
    if (m_warehouse.isTarget(cell))
        return 0;
    std::array<int, 8> blocks{};
    auto* end = blocks.data();
    for (const int offset : m_around)
        if (const int set = m_setOfCell[cell + offset]; set != kOpen)
            if (const int root = rootOf(set); root < m_blockCount && std::find(blocks.data(), end, root) == end)
                *end++ = root;
    return std::max(0, static_cast<int>(end - blocks.data()) - 1);
}

} // namespace tiltbox::boxes
