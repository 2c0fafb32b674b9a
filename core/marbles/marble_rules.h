// The rules of Marble Escape, for any number of marbles and holes.
#pragma once

#include "board/problem.h"
#include "board/state.h"

namespace tiltbox::marbles {

/// What the board needs before it can be played: a red and a hole.
std::vector<Problem> lacks(const Board& board);

/// Rolls every marble until a wall or a stopped marble blocks it, or a hole takes it.
/// Walls and holes come from `board`, marbles from `state`.
Step tilt(const Board& board, const State& state, Direction direction);

} // namespace tiltbox::marbles
