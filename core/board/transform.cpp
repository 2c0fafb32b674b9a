#include "board/transform.h"

#include <algorithm>

namespace tiltbox {
namespace {

template <typename CellAt>
Board rebuilt(const Board& board, int rows, int columns, CellAt cellAt) {
    if (!Board::isValidSize(rows, columns))
        return board;
    Board result(board.kind(), rows, columns);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            result.set({row, column}, cellAt(Position{row, column}));
    return result;
}

} // namespace

Board cropped(const Board& board, const Area& area) {
    return rebuilt(board, area.rows, area.columns, [&](Position at) {
        const Position source = at + area.topLeft();
        return board.contains(source) ? board.at(source) : Cell();
    });
}

Board resized(const Board& board, const Area& area) {
    if (!hasBorder(board))
        return cropped(board, area);
    const Area inside = board.area().grown(-1);
    return rebuilt(board, area.rows, area.columns, [&](Position at) {
        const Position source = at + area.topLeft();
        const Cell cell = inside.contains(source) ? board.at(source) : Cell();
        return area.isOnRim(source) && !cell.isOccupied() ? Cell(Piece::Wall) : cell;
    });
}

Board withRowInserted(const Board& board, int row) {
    const bool walled = hasBorder(board);
    const Area grown{0, 0, board.rows() + 1, board.columns()};
    return rebuilt(board, grown.rows, grown.columns, [&](Position at) {
        if (at.row == row)
            return walled && grown.isOnRim(at) ? Cell(Piece::Wall) : Cell();
        return board.at({at.row > row ? at.row - 1 : at.row, at.column});
    });
}

Board withColumnInserted(const Board& board, int column) {
    return transposed(withRowInserted(transposed(board), column));
}

Board withoutRow(const Board& board, int row) {
    return rebuilt(board, board.rows() - 1, board.columns(),
                   [&](Position at) { return board.at({at.row >= row ? at.row + 1 : at.row, at.column}); });
}

Board withoutColumn(const Board& board, int column) {
    return transposed(withoutRow(transposed(board), column));
}

Board trimmed(const Board& board) {
    const bool hasPieces = std::ranges::any_of(board.cells(), &Cell::isOccupied);
    std::vector<bool> kept(board.cellCount());
    Area inUse;
    for (int index = 0; index < board.cellCount(); ++index) {
        const Cell cell = board.cells()[index];
        if (kept[index] || !(hasPieces ? cell.isOccupied() : cell.isFloor()))
            continue;
        for (const Position at : board.region(board.positionOf(index), [](Cell next) { return !next.isWall(); })) {
            kept[board.indexOf(at)] = true;
            inUse = inUse.including(at);
        }
    }
    return inUse.isEmpty() ? board : cropped(board, inUse.grown(1).intersected(board.area()));
}

Board bordered(const Board& board) {
    return rebuilt(board, board.rows() + 2, board.columns() + 2,
                   [&](Position at) { return board.at(at - Position{1, 1}); });
}

bool hasBorder(const Board& board) {
    return std::ranges::all_of(board.area().positions(),
                               [&](Position at) { return !board.area().isOnRim(at) || board.at(at).isWall(); });
}

Board transposed(const Board& board) {
    return rebuilt(board, board.columns(), board.rows(), [&](Position at) { return board.at({at.column, at.row}); });
}

Board mirroredLeftRight(const Board& board) {
    return rebuilt(board, board.rows(), board.columns(),
                   [&](Position at) { return board.at({at.row, board.columns() - 1 - at.column}); });
}

Board mirroredTopBottom(const Board& board) {
    return transposed(mirroredLeftRight(transposed(board)));
}

Board rotatedClockwise(const Board& board) {
    return mirroredLeftRight(transposed(board));
}

Board rotatedAnticlockwise(const Board& board) {
    return transposed(mirroredLeftRight(board));
}

} // namespace tiltbox
