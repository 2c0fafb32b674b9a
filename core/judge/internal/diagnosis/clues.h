// What can be said of any wrong program, by running it on boards that differ in one thing. Each clue is true of every
// run.
#pragma once

#include "judge/internal/boards/symmetries.h"
#include "judge/internal/diagnosis/conditions.h"
#include "judge/internal/diagnosis/patterns.h"

namespace tiltbox {

struct Clues {
    Pattern pattern = Pattern::None;
    /// It fails no small board without this.
    std::optional<Condition> condition;
    /// Its answer stays the same wherever this piece is, though the right one does not.
    std::optional<Piece> ignoredPiece;
    /// It finds every solution of up to so many tilts or pushes, and none that is longer.
    std::optional<int> longestFound;
    /// A way to turn or mirror the failing board after which the program is right.
    std::optional<Symmetry> passingSymmetry;
};

Clues cluesTo(ObservedProgram& program, std::span<const Board> pool, const Trial& failure);

} // namespace tiltbox
