// The walls of a generated board: how they begin and change, and what makes them look like a room.
#pragma once

#include "board/board.h"
#include "board/random.h"

namespace tiltbox {

/// Of the walls: none, left to right, or by half a turn.
enum class RoomSymmetry : std::uint8_t { None, Mirror, Turn };

/// Walled all round, with about so many cells of floor in one piece, and no pieces.
Board carvedRoom(Random& random, PuzzleKind kind, int rows, int columns, int floorCells, RoomSymmetry symmetry);

/// Toggles a cell inside the border, and its twin. False if either has a piece.
bool toggleWallAndTwin(Board& board, Position at, RoomSymmetry symmetry);
bool hasFloorInOnePiece(const Board& board);

/// Counts what a level designer avoids: wide open floor, a ragged outline, empty notches, many lone pillars, walls
/// that touch only at a corner, and scattered targets.
int blemishesOf(const Board& room);

/// With the walls that touch no floor taken away, as Sokoban levels are drawn.
Board withThinOutline(const Board& room);

/// Whether one is the other, or nearly, when it is turned or mirrored.
bool areAlike(const Board& first, const Board& second);

} // namespace tiltbox
