// Takes from a board what plays no part in its answer.
#pragma once

#include "board/board.h"
#include "search/options.h"

namespace tiltbox {

struct TidyResult {
    Board board;
    /// Cells that stay only because the search could not tell whether they matter.
    int undecided = 0;
};

// Both fill the pockets that hold no piece. Any other change is made only if the optimal cost stays the same, the old
// solution still wins and no further optimal solution appears; so there is none if the board's own answer is not
// proved. `options` are for each search, and after a cancel the board is still as good.

/// Removes every wall that it can, but for those that enclose the board.
TidyResult withoutIdleWalls(const Board& board, SearchOptions options);
/// Keeps the room's outline. It removes only walls that stand free or stick out, and fills dead ends and side rooms.
TidyResult tidied(const Board& board, SearchOptions options);

} // namespace tiltbox
