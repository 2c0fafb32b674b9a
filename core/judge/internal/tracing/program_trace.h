// A program's own search on one classic board, from the line that it prints to standard error for each state it takes.
#pragma once

#include "board/state.h"

#include <QString>

namespace tiltbox {

struct TraceLine {
    /// In the error output, from 1.
    int number = 0;
    QString text;
    /// Both pieces, wherever the line says that they are.
    State state;
    /// The index of the earlier line that it comes from, and the move. For an impossible state it is the likeliest, if
    /// any is.
    int parent = -1;
    Direction move = Direction::Up;
    /// Along those parents.
    Cost cost;
    bool isPossible = true;
};

struct TraceFault {
    enum class Kind : std::uint8_t {
        /// No move from an earlier state leads to the state of `line`.
        Impossible,
        /// `move` leads from the state of `line` to one that would have given a better answer, and that is never taken.
        Missing,
        /// It answers with a solution after `line`, its last, although no state that it has taken is one move from a
        /// win.
        FalseWin,
    };

    Kind kind = Kind::Impossible;
    /// These two are indexes of lines. `from` is the state before the move, or -1 if no move can be named.
    int line = 0;
    int from = -1;
    /// What the rules make of that move.
    Step step;
};

struct ProgramTrace {
    Board board;
    std::vector<TraceLine> lines;
    /// Whether a line follows a push with the walk to it, and not a single step.
    bool stepsByPushes = false;
    /// What the program counts rows and columns from.
    int origin = 0;
    /// The index of a line and a move from it, for each state that is never taken although its turn has come.
    std::vector<std::pair<int, Direction>> missedMoves;
    /// The first, if there is one.
    std::optional<TraceFault> fault;
};

/// Why error output that looks like a trace is none.
enum class TraceError : std::uint8_t { NoStart, Ambiguous, MixedLines };

} // namespace tiltbox
