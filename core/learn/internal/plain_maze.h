// A plain maze is a box board with a player, one target and no box: the player goes to the target. It is there for a
// first lesson, so only the recorded search takes it. To the solver it is an unfinished board.
#pragma once

#include "board/state.h"

#include <QString>

namespace tiltbox::learn {

bool isPlainMaze(const Board& board);
/// A finished board, or a plain maze.
bool isSearchable(const Board& board);
/// The piece that has to get somewhere.
Piece goalPieceOf(const Board& board);
/// For a state of such a board.
bool isGoal(const Board& board, const State& state);
/// As `describe` does, but a plain maze has no pushes to speak of.
QString describeCost(const Board& board, Cost cost);

} // namespace tiltbox::learn
