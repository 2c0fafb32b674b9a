// Tilts any number of marbles, fast. This is the inner loop of the searches; `marble_rules.h` has the plain rules.
//
// A state is its marbles in the order of their cells, which makes marbles of one colour interchangeable. Marbles with
// the same stop queue up behind it in the order they were in.
#pragma once

#include "marbles/internal/slides.h"

#include <span>

namespace tiltbox::marbles {

/// Twice its cell, plus one if it is blue.
using Marble = std::uint32_t;

constexpr Marble redAt(int cell) {
    return 2 * static_cast<Marble>(cell);
}
constexpr int cellOf(Marble marble) {
    return static_cast<int>(marble / 2);
}
constexpr bool isBlue(Marble marble) {
    return marble % 2 != 0;
}

std::vector<Marble> marblesOf(const Board& board);

/// A bit for each direction, by `indexOf`.
using Tilts = std::uint8_t;
inline constexpr Tilts kAllTilts = 0b1111;

constexpr Tilts bitOf(Direction direction) {
    return static_cast<Tilts>(1U << indexOf(direction));
}

/// The same tilt again changes nothing. The opposite one does what it would have done in place of the last, unless
/// that dropped a marble.
constexpr Tilts usefulTiltsAfter(Direction last, bool hasDropped) {
    const Tilts vertical = bitOf(Direction::Up) | bitOf(Direction::Down);
    const Tilts sameAxis = (bitOf(last) & vertical) != 0 ? vertical : kAllTilts ^ vertical;
    return kAllTilts ^ (hasDropped ? bitOf(last) : sameAxis);
}

class Tilter {
public:
    Tilter(const Board& board, std::pmr::memory_resource* memory);

    const Slides& slides() const { return m_slides; }
    /// Writes the marbles that are left to `to`, which has room for all, and gives their number. Nothing if a blue
    /// drops.
    std::optional<std::size_t> tilt(std::span<const Marble> from, Direction direction, Marble* to);

private:
    Slides m_slides;
    /// For each cell, how many marbles have stopped at or behind it in this tilt.
    std::pmr::vector<std::uint16_t> m_queued;
    std::vector<Marble> m_rolled;
};

} // namespace tiltbox::marbles
