// Where a lone marble ends up from each cell in each direction: against a wall, or in a hole.
#pragma once

#include "board/board.h"

#include <memory_resource>
#include <optional>

namespace tiltbox::marbles {

/// What a tilt added to the states seen: nothing (a blue lost, or a state seen before), a state, or a winning state.
enum class TiltResult : std::uint8_t { Nothing, New, Won };

class Slides {
public:
    Slides(const Board& board, std::pmr::memory_resource* memory);

    int stop(int cell, Direction direction) const { return m_stops[cell][indexOf(direction)]; }
    /// The cell from which a marble rolls onto this one, if there is any.
    std::optional<int> behind(int cell, Direction direction) const;
    bool isHole(int cell) const { return m_cells[cell].has(Piece::Hole); }
    /// What one step adds to a cell's index.
    int stride(Direction direction) const { return m_strides[indexOf(direction)]; }

private:
    const Cell* m_cells;
    std::array<int, 4> m_strides;
    std::pmr::vector<std::array<std::uint16_t, 4>> m_stops;
};

} // namespace tiltbox::marbles
