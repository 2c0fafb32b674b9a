// Which cells the player can walk to between boxes. Each fill has a number of its own, so nothing is cleared.
#pragma once

#include "boxes/internal/maze.h"

#include <span>

namespace tiltbox::boxes {

class Flood {
public:
    Flood(const Maze& maze, std::pmr::memory_resource* memory);

    void setBox(int cell, bool present) { m_stamps[cell] = present ? kBox : 0; }
    bool isOpen(int cell) const { return m_stamps[cell] < kBox; }
    bool hasBox(int cell) const { return m_stamps[cell] == kBox; }

    /// Gives the first of the cells reached.
    int fill(int from);
    bool hasReached(int cell) const { return m_stamps[cell] == m_stamp; }
    std::span<const std::uint16_t> cells() const { return std::span(m_queue).first(m_size); }

    /// True if the open cells next to `cell` are joined by the eight cells around it, so that blocking it cuts nothing.
    bool isBypassed(int cell) const;

private:
    static constexpr std::uint64_t kWall = ~std::uint64_t{0};
    static constexpr std::uint64_t kBox = kWall - 1;

    int m_width;
    std::pmr::vector<std::uint64_t> m_stamps;
    std::pmr::vector<std::uint16_t> m_queue;
    std::size_t m_size = 0;
    std::uint64_t m_stamp = 1;
};

} // namespace tiltbox::boxes
