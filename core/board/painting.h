// What the editor's tools do to cells. Positions beyond the edge are ignored.
#pragma once

#include "board/board.h"

namespace tiltbox {

/// Adds a piece. A wall passes over pieces, and the player moves instead of multiplying.
void paint(Board& board, Position at, Piece piece);
/// Takes the top piece: a box or the player before the target under it.
void erase(Board& board, Position at);
/// Moves the top piece of `from`, unless a wall or a piece that cannot share the cell is at `to`.
bool movePiece(Board& board, Position from, Position to);
/// Turns an area into floor.
void clear(Board& board, const Area& area);
/// Copies `patch` onto the board. A player in the patch replaces the board's.
void stamp(Board& board, const Board& patch, Position topLeft);

} // namespace tiltbox
