// The random changes that the annealer makes to a board. Each is false if it has changed nothing.
#pragma once

#include "board/board.h"
#include "board/random.h"

namespace tiltbox {

/// A cell with a piece stays as it is.
bool toggleWall(Board& board, Position at);
/// Toggles one cell or two that touch, or moves a piece.
bool changeAtRandom(Board& board, const Area& area, bool keepsPieces, Random& random);

/// For a board whose movers are placed afterwards. It holds only walls and the piece that the movers must reach, so any
/// cells can change places. That keeps most lanes of a good board whole, where reaching the same board wall by wall
/// would lead through bad ones.
bool reshape(Board& board, const Area& area, Random& random);

} // namespace tiltbox
