// Random boards that a judge could send, whatever its sizes and pieces.
//
// With many pieces, or on a large board, most would be too hard to solve. The play is then kept to a room, and the rest
// is wall.
#pragma once

#include "board/random.h"
#include "judge/internal/problem/constraints.h"

namespace tiltbox {

/// How many pieces a board has, within the judge's ranges. `Plain` is as near to one of each as they allow.
enum class PieceCounts : std::uint8_t { Plain, Fewest, Most, Any };

struct BoardSpec {
    int rows = 0;
    int columns = 0;
    /// Tilts or pushes, or 0 for any. It is met if it can be without a long search.
    int length = 0;
    PieceCounts pieceCounts = PieceCounts::Plain;
    int maxWallPercent = 35;
    /// The most rows and columns that are in play.
    int roomSide = kMaxSide;
};

struct MadeBoard {
    Board board;
    /// Proved, with no limit on the depth.
    SearchResult result;
};

/// A size below the judge's least is made up with wall. Nothing if the size has no room for the pieces.
std::optional<Board> randomBoardFor(const Judge& judge, const BoardSpec& spec, Random& random,
                                    const CancelCheck& cancelled = {});
/// Such a board with its answer. Nothing also if it has turned out too hard.
std::optional<MadeBoard> tryToMakeBoard(const Judge& judge, const BoardSpec& spec, Random& random,
                                        const CancelCheck& cancelled = {});
/// Several tries, in ever smaller rooms, until a board `isEasyForPlainSearch`. Here a length of 0 asks for no solution.
std::optional<Board> boardOfLength(const Judge& judge, BoardSpec spec, Random& random);

/// With wall added below it and to its right, up to the judge's least size.
Board filledOut(const Judge& judge, const Board& board);

} // namespace tiltbox
