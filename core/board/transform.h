// Whole-board edits. Each returns a new board; one that would leave the size limits returns the board as it is.
#pragma once

#include "board/board.h"

namespace tiltbox {

/// The cells of `area`, which may reach beyond the edge; new cells are floor.
Board cropped(const Board& board, const Area& area);
/// As `cropped`, but a complete wall border moves with the edge, and never covers a piece.
Board resized(const Board& board, const Area& area);

/// A new row or column before the given one. It is floor, and continues a complete border.
Board withRowInserted(const Board& board, int row);
Board withColumnInserted(const Board& board, int column);
Board withoutRow(const Board& board, int row);
Board withoutColumn(const Board& board, int column);

/// Cut down to the cells that pieces can reach and one ring of the walls around them.
Board trimmed(const Board& board);
/// With a ring of wall around it.
Board bordered(const Board& board);
/// Whether every cell on the edge is a wall.
bool hasBorder(const Board& board);

Board transposed(const Board& board);
Board mirroredLeftRight(const Board& board);
Board mirroredTopBottom(const Board& board);
Board rotatedClockwise(const Board& board);
Board rotatedAnticlockwise(const Board& board);

} // namespace tiltbox
