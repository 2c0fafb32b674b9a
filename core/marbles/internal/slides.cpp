#include "marbles/internal/slides.h"

namespace tiltbox::marbles {

Slides::Slides(const Board& board, std::pmr::memory_resource* memory)
    : m_cells(board.cells().data()),
      m_strides{-board.columns(), board.columns(), -1, 1},
      m_stops(board.cellCount(), memory) {
    // A marble stops where one on the next cell would, so each sweep starts from the side that marbles roll to.
    const auto slide = [this](int cell, Direction direction, bool atEdge) {
        const int next = cell + stride(direction);
        const bool stays = atEdge || isHole(cell) || m_cells[next].isWall();
        m_stops[cell][indexOf(direction)] = static_cast<std::uint16_t>(stays ? cell : stop(next, direction));
    };
    const int last = board.cellCount() - 1;
    for (int row = 0, cell = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column, ++cell) {
            slide(cell, Direction::Up, row == 0);
            slide(cell, Direction::Left, column == 0);
            slide(last - cell, Direction::Down, row == 0);
            slide(last - cell, Direction::Right, column == 0);
        }
    }
}

std::optional<int> Slides::behind(int cell, Direction direction) const {
    // Past the end of a row, or beyond a wall or a hole, a marble has another stop.
    const int from = cell - stride(direction);
    const bool rollsHere = from >= 0 && from < std::ssize(m_stops) && !m_cells[from].isWall() &&
                           stop(from, direction) == stop(cell, direction);
    return rollsHere ? std::optional(from) : std::nullopt;
}

} // namespace tiltbox::marbles
