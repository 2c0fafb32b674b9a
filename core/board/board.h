// A board of either puzzle, as a value. It holds any number of pieces and may be unfinished;
// `Puzzle::lacks` says what it still needs.
#pragma once

#include "board/cell.h"
#include "board/geometry.h"

#include <functional>
#include <string>
#include <vector>

namespace tiltbox {

inline constexpr int kMaxSide = 250;

class Board {
public:
    Board() : Board(PuzzleKind::Marbles, 1, 1) {}
    /// All floor. Throws `std::invalid_argument` unless `isValidSize`.
    Board(PuzzleKind kind, int rows, int columns);

    /// From rows of judge symbols. Throws `std::invalid_argument` if they are ragged or hold another symbol.
    static Board fromRows(PuzzleKind kind, const std::vector<std::string>& rows);
    static bool isValidSize(int rows, int columns) {
        return rows >= 1 && rows <= kMaxSide && columns >= 1 && columns <= kMaxSide;
    }

    PuzzleKind kind() const { return m_kind; }
    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    int cellCount() const { return m_rows * m_columns; }
    Area area() const { return {0, 0, m_rows, m_columns}; }
    bool contains(Position at) const { return area().contains(at); }

    /// Cells are numbered row by row; per-cell results everywhere use these numbers.
    int indexOf(Position at) const { return at.row * m_columns + at.column; }
    Position positionOf(int index) const { return {index / m_columns, index % m_columns}; }

    /// Beyond the edge everything is wall.
    Cell at(Position position) const { return contains(position) ? m_cells[indexOf(position)] : Cell(Piece::Wall); }
    const std::vector<Cell>& cells() const { return m_cells; }
    /// Does nothing beyond the edge.
    void set(Position position, Cell cell) {
        if (contains(position))
            m_cells[indexOf(position)] = cell;
    }

    int count(Piece piece) const;
    /// The cells that are no wall.
    int openCellCount() const { return cellCount() - count(Piece::Wall); }
    std::vector<Position> find(Piece piece) const;
    /// `from` and every cell joined to it, side to side, through cells that pass the test.
    std::vector<Position> region(Position from, const std::function<bool(Cell)>& passes) const;
    std::vector<std::string> toRows() const;

    bool operator==(const Board&) const = default;

private:
    PuzzleKind m_kind;
    int m_rows;
    int m_columns;
    std::vector<Cell> m_cells;
};

} // namespace tiltbox
