// How much work a board is for a plain search, which goes move by move and prunes nothing. No test may be too much for
// that, or a right program would be accused of being slow.
#pragma once

#include "judge/judge.h"

namespace tiltbox {

/// How many states one input may take.
std::int64_t maxStatesOf(const Judge& judge);
struct PlainSearchCost {
    std::int64_t states = 0;
    bool isSolved = false;
};

/// It gives up once it has met more than `most` states.
PlainSearchCost runPlainSearch(const Judge& judge, const Board& board, std::int64_t most);
/// An upper bound on the states that the search meets. Once they are more than `maxStatesOf`, the count stops.
std::int64_t plainStatesOf(const Judge& judge, const Board& board);
bool isEasyForPlainSearch(const Judge& judge, const Board& board);

} // namespace tiltbox
