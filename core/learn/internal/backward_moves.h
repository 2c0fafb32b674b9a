// Pushing Boxes played backward from its goal, for the second wave of a bidirectional search.
#pragma once

#include "board/state.h"

namespace tiltbox::learn {

/// Those that a solution can end in: the player beside a box, or in a plain maze on the target.
std::vector<State> goalStatesOf(const Board& board);

/// The player steps that way and, if `move.pushes`, pulls the box behind them along.
Step stepBackward(const Board& board, const State& state, Move move);

/// The walk or push that takes such a step back.
inline Move undoing(Move backward) {
    return {opposite(backward.direction), backward.pushes};
}

} // namespace tiltbox::learn
