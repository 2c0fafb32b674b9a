// The core's results in words. They are translated if the program has installed a translator.
#pragma once

#include "board/problem.h"
#include "search/result.h"

#include <QString>

namespace tiltbox {

/// "line 4: this row has 4 cells; expected 5". It begins in lower case, so that a file's name can go first.
QString describe(const Problem& problem);
/// "16 tilts", or "3 pushes, 8 moves".
QString describe(PuzzleKind kind, Cost cost);
/// "16 tilts", or "3 pushes".
/// "the only optimal solution" or "one of 3 optimal push sequences"; or why they are not counted, if there is a
/// solution.
QString describeCount(PuzzleKind kind, const SearchResult& result);
QString describeDepth(PuzzleKind kind, int depth);
/// Of a solution that is not proved optimal: "61 pushes; at least 53 are needed".
QString describeBest(PuzzleKind kind, Cost cost, int lowerBound);
/// The answer, or why there is none and what has been proved.
QString describe(PuzzleKind kind, const SearchResult& result);

} // namespace tiltbox
