#include "boxes/internal/exact/push_space.h"

namespace tiltbox::boxes {

PushSpace::PushSpace(const Warehouse& warehouse, const std::vector<int>& boxes, SearchRun& run)
    : m_warehouse(warehouse),
      m_maze(warehouse.maze),
      m_regions(warehouse.regions),
      m_run(run),
      m_bitsPerCell(static_cast<int>(std::bit_width(static_cast<unsigned>(m_regions.slotCount())))),
      m_keyWidth(((boxes.size() + 1) * m_bitsPerCell + 31) / 32),
      m_start(boxes),
      m_boxes(boxes),
      m_reach(m_maze, m_regions, &run),
      m_keys(kDirections.size() * m_boxes.size() * m_keyWidth, &run),
      m_trial(m_maze, m_regions, &run),
      m_freezeCheck(m_maze, warehouse.distances[Forward], &run) {}

void PushSpace::setBoxes(bool present) {
    m_reach.setBoxes(m_boxes, present);
    m_trial.setBoxes(m_boxes, present);
}

const std::vector<int>& PushSpace::measureStances() {
    m_stances.resize(m_boxes.size());
    std::ranges::transform(m_boxes, m_stances.begin(), [this](int box) { return m_regions.stance(box, m_firstCell); });
    return m_stances;
}

void PushSpace::forEachOrigin(Way way, const std::function<void(Key)>& visit) {
    setBoxes(false);
    m_boxes = way == Forward ? m_start : m_warehouse.origins[Backward];
    setBoxes(true);
    std::vector<bool> covered(m_maze.size());
    for (int slot = 0; slot < m_regions.slotCount(); ++slot) {
        const int player = m_regions.cellOf(slot);
        if (covered[player] || !m_reach.isOpen(player) || (way == Forward && player != m_maze.player()))
            continue;
        m_firstCell = m_reach.fill(player);
        m_reach.forEachReached([&covered](int cell) { covered[cell] = true; });
        pack(m_firstCell, 0, m_boxes.front(), m_keys.data());
        visit(m_keys.data());
    }
}

void PushSpace::pack(int player, int movedIndex, int movedTo, StateTable::Word* key) const {
    std::uint64_t bits = m_regions.slotOf(player);
    int bitCount = m_bitsPerCell;
    const auto put = [&](int cell) {
        bits |= static_cast<std::uint64_t>(m_regions.slotOf(cell)) << bitCount;
        bitCount += m_bitsPerCell;
        if (bitCount >= 32) {
            *key++ = static_cast<StateTable::Word>(bits);
            bits >>= 32;
            bitCount -= 32;
        }
    };
    // A merge of the moved box into the others, which are in order already.
    int pending = movedTo;
    for (int index = 0; index + 1 < std::ssize(m_boxes); ++index) {
        const int box = m_boxes[index < movedIndex ? index : index + 1];
        put(std::min(box, pending));
        pending = std::max(box, pending);
    }
    put(pending);
    if (bitCount > 0)
        *key = static_cast<StateTable::Word>(bits);
}

void PushSpace::load(Key key) {
    std::uint64_t bits = 0;
    int bitCount = 0;
    const auto take = [&] {
        if (bitCount < m_bitsPerCell) {
            bits |= std::uint64_t{*key++} << bitCount;
            bitCount += 32;
        }
        const auto slot = static_cast<int>(bits & ((1U << m_bitsPerCell) - 1));
        bits >>= m_bitsPerCell;
        bitCount -= m_bitsPerCell;
        return m_regions.cellOf(slot);
    };
    setBoxes(false);
    m_firstCell = take();
    for (int& box : m_boxes)
        box = take();
    setBoxes(true);
    m_reach.fill(m_firstCell);
    m_run.spend(m_reach.work() + m_boxes.size());
}

const std::vector<PushSpace::Edge>& PushSpace::edges(Way way) {
    m_edges.clear();
    for (int index = 0; index < std::ssize(m_boxes); ++index)
        addEdgesOfBox(way, index);
    return m_edges;
}

const std::vector<PushSpace::Edge>& PushSpace::edgesOfBox(Way way, int boxIndex) {
    m_edges.clear();
    addEdgesOfBox(way, boxIndex);
    return m_edges;
}

inline void PushSpace::addEdgesOfBox(Way way, int boxIndex) {
    const int box = m_boxes[boxIndex];
    for (const int stride : m_maze.strides()) {
        if (way == Forward && m_reach.hasReached(box - stride) && m_reach.isOpen(box + stride))
            addEdge(way, boxIndex, box + stride, box);
        else if (way == Backward && m_reach.hasReached(box + stride) && m_reach.isOpen(box + 2 * stride))
            addEdge(way, boxIndex, box + stride, box + 2 * stride);
    }
}

void PushSpace::addEdge(Way way, int boxIndex, int to, int player) {
    const int from = m_boxes[boxIndex];
    const int stance = m_regions.stanceBeside(to, player);
    if (!m_warehouse.isLive(stance))
        return;
    m_trial.setBox(from, false);
    m_trial.setBox(to, true);
    if (way == Backward || !m_freezeCheck.isDeadlocked(m_trial, to)) {
        StateTable::Word* key = &m_keys[m_edges.size() * m_keyWidth];
        pack(firstCellAfter(from, to, player), boxIndex, to, key);
        m_edges.push_back({boxIndex, from, to, stance, key});
    }
    m_trial.setBox(to, false);
    m_trial.setBox(from, true);
    m_run.spend(m_boxes.size());
}

int PushSpace::firstCellAfter(int from, int to, int player) {
    // Usually the move opens no new floor and cuts none off, and the reach just swaps one cell for another.
    const bool opensFloor = std::ranges::any_of(m_maze.strides(), [&](int stride) {
        return m_trial.isOpen(from + stride) && !m_reach.hasReached(from + stride);
    });
    if (!opensFloor && to != m_firstCell && (!m_reach.hasReached(to) || m_trial.isBypassed(to)))
        return m_reach.firstOf(m_firstCell, from);
    m_run.spend(m_trial.work());
    return m_trial.fill(player);
}

} // namespace tiltbox::boxes
