// The random changes that the annealer makes to a board's walls. Each is false if it has changed nothing.
#pragma once

#include "board/board.h"
#include "board/random.h"

namespace tiltbox {

/// A cell with a piece stays as it is.
bool toggleWall(Board& board, Position at);
/// Toggles a cell and one of the eight around it.
bool togglePair(Board& board, Position at, const Area& area, Random& random);

/// For a board whose movers are placed afterwards. It holds only walls and the piece that the movers must reach, so any
/// cells can change places. That keeps most lanes of a good board whole, where reaching the same board wall by wall
/// would lead through bad ones.
bool reshape(Board& board, const Area& area, Random& random);

} // namespace tiltbox
