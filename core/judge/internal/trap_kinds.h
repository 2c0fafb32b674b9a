// The kinds of board that catch mistakes. Each is a range of sizes and something that must be true of the board.
#pragma once

#include "search/result.h"

#include <span>

namespace tiltbox {

struct TrapKind {
    using Range = std::pair<int, int>;

    const char* name;
    /// Half of the boards have these the other way round.
    Range rows;
    Range columns;
    bool (*holds)(const Board&, const SearchResult&);
    /// The tilts or pushes that it needs; zeros for any.
    Range length{0, 0};
    /// Whether a smaller board that still holds is as good a trap.
    bool shrinks = false;
    int boardsPerInput = 1;
    int mostWallPercent = 35;
};

std::span<const TrapKind> trapKindsOf(PuzzleKind puzzle);

} // namespace tiltbox
