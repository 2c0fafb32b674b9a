#include "boxes/internal/flood.h"

namespace tiltbox::boxes {

Flood::Flood(const Maze& maze, std::pmr::memory_resource* memory)
    : m_width(maze.stride(Direction::Down)), m_stamps(maze.size(), memory), m_queue(maze.size(), memory) {
    for (int cell = 0; cell < maze.size(); ++cell)
        m_stamps[cell] = maze.isWall(cell) ? kWall : 0;
}

int Flood::fill(int from) {
    const std::uint64_t stamp = ++m_stamp;
    const std::array strides{-m_width, m_width, -1, 1};
    std::size_t size = 1;
    int first = from;
    m_queue[0] = static_cast<std::uint16_t>(from);
    m_stamps[from] = stamp;
    for (std::size_t next = 0; next < size; ++next) {
        const int cell = m_queue[next];
        first = std::min(first, cell);
        for (const int stride : strides) {
            const std::uint64_t before = m_stamps[cell + stride];
            m_stamps[cell + stride] = std::max(before, stamp);
            m_queue[size] = static_cast<std::uint16_t>(cell + stride);
            size += before < stamp ? 1 : 0;
        }
    }
    m_size = size;
    return first;
}

bool Flood::isBypassed(int cell) const {
    // Each open side counts as a group, less one for each open corner that joins it to the next side round.
    const std::array sides{-m_width, 1, m_width, -1};
    int groups = 0;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const int here = sides[side];
        const int next = sides[(side + 1) % sides.size()];
        const int joined = static_cast<int>(isOpen(cell + next)) & static_cast<int>(isOpen(cell + here + next));
        groups += static_cast<int>(isOpen(cell + here)) & (1 - joined);
    }
    return groups <= 1;
}

} // namespace tiltbox::boxes
