// What the player can do between two pushes: the inner search of a search that steps by pushes.
#pragma once

#include "board/state.h"

namespace tiltbox::learn {

inline constexpr int kCannotWalk = -1;

/// Per cell: the fewest moves that take the player there without a push, or `kCannotWalk`.
std::vector<int> walkLengths(const Board& board, const State& state);

/// A move to try, after a walk that may have no length.
struct Attempt {
    /// The state at the end of the walk.
    State before;
    Direction direction = Direction::Up;
    int walk = 0;
};

/// A push of every box from every side that the player can walk to. Some may be blocked.
std::vector<Attempt> pushesFrom(const Board& board, const State& state, const std::vector<int>& walks);

} // namespace tiltbox::learn
