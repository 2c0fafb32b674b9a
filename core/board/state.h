// The part of a board that playing changes, and the moves that change it.
#pragma once

#include "board/board.h"

#include <vector>

namespace tiltbox {

struct Token {
    Piece piece = Piece::Red;
    Position at;
    auto operator<=>(const Token&) const = default;
};

/// Where the movers are. Sorted, so pieces of one kind are interchangeable; dropped marbles are absent.
using State = std::vector<Token>;

State stateOf(const Board& board);
/// The board with its movers where `state` has them.
Board withState(const Board& board, const State& state);

/// A place to start from, and the fewest tilts or pushes from there; 0 and no tokens if no start can win.
struct Start {
    State state;
    int depth = 0;
};

struct Move {
    Direction direction = Direction::Up;
    bool pushes = false;
    auto operator<=>(const Move&) const = default;
};

using Path = std::vector<Move>;

/// What optimal means: the lesser cost is the better one.
struct Cost {
    int depth = 0; ///< Tilts, or pushes.
    int moves = 0; ///< Every step, a push included.

    Cost operator+(Cost other) const { return {depth + other.depth, moves + other.moves}; }
    auto operator<=>(const Cost&) const = default;
};

/// One piece's share of a move.
struct Motion {
    Piece piece = Piece::Red;
    Position from;
    Position to;
    bool drops = false;
};

enum class Outcome : std::uint8_t { Moved, Blocked, Won, Lost };

/// The effect of one move.
struct Step {
    Move move;
    Outcome outcome = Outcome::Blocked;
    State state;
    std::vector<Motion> motions;
};

} // namespace tiltbox
