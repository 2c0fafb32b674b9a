#include "board/board.h"

#include <algorithm>
#include <stdexcept>

namespace tiltbox {

Board::Board(PuzzleKind kind, int rows, int columns) : m_kind(kind), m_rows(rows), m_columns(columns) {
    if (!isValidSize(rows, columns))
        throw std::invalid_argument("board size out of range");
    m_cells.resize(cellCount());
}

Board Board::fromRows(PuzzleKind kind, const std::vector<std::string>& rows) {
    Board board(kind, static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows.front().size()));
    auto next = board.m_cells.begin();
    for (const std::string& row : rows) {
        if (std::ssize(row) != board.m_columns)
            throw std::invalid_argument("rows differ in length");
        for (const char symbol : row) {
            const std::optional<Cell> cell = cellOf(kind, symbol);
            if (!cell)
                throw std::invalid_argument("unknown board symbol");
            *next++ = *cell;
        }
    }
    return board;
}

int Board::count(Piece piece) const {
    int total = 0;
    for (const Cell cell : m_cells)
        total += cell.has(piece) ? 1 : 0;
    return total;
}

std::vector<Position> Board::find(Piece piece) const {
    std::vector<Position> found;
    for (int index = 0; index < cellCount(); ++index)
        if (m_cells[index].has(piece))
            found.push_back(positionOf(index));
    return found;
}

std::vector<Position> Board::region(Position from, const std::function<bool(Cell)>& passes) const {
    if (!contains(from))
        return {};
    std::vector<std::uint8_t> seen(cellCount());
    std::vector<Position> found{from};
    seen[indexOf(from)] = 1;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Direction direction : kDirections) {
            const Position to = found[next].neighbour(direction);
            if (contains(to) && seen[indexOf(to)] == 0 && passes(at(to))) {
                seen[indexOf(to)] = 1;
                found.push_back(to);
            }
        }
    }
    return found;
}

std::vector<std::string> Board::toRows() const {
    std::vector<std::string> text(m_rows, std::string(m_columns, '.'));
    for (int row = 0; row < m_rows; ++row)
        for (int column = 0; column < m_columns; ++column)
            text[row][column] = symbolOf(m_cells[indexOf({row, column})]);
    return text;
}

} // namespace tiltbox
