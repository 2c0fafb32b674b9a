// The rules of Pushing Boxes, for any number of boxes. Walls and targets come from `board`, the rest from `state`.
#pragma once

#include "board/problem.h"
#include "board/state.h"

namespace tiltbox::boxes {

/// What the board needs before it can be played: one player, and as many boxes as targets.
std::vector<Problem> lacks(const Board& board);

bool isWon(const Board& board, const State& state);

/// The player walks one cell, or pushes the box there.
Step step(const Board& board, const State& state, Direction direction);

/// A shortest walk that pushes nothing, if there is one.
std::optional<Path> walk(const Board& board, const State& state, Position to);

/// For each cell, whether it is floor from which no box can be pushed to any target.
std::vector<bool> deadSquares(const Board& board);

/// For each cell, whether it is empty floor beyond the walls that shut the player in.
std::vector<bool> outside(const Board& board);

} // namespace tiltbox::boxes
