// The rules of both puzzles as learners misread them.
#pragma once

#include "board/state.h"
#include "learn/internal/method.h"

namespace tiltbox::learn {

/// With the default rules it is `Puzzle::step`. With others the board must be classic, and two marbles may share a
/// cell. A walk through the box is a second move in one direction, which only `Imitator` makes.
Step stepByRules(const Rules& rules, const Board& board, const State& state, Direction direction);

} // namespace tiltbox::learn
