#include "judge/internal/boards/plain_search_cost.h"

#include "board/internal/per_puzzle.h"
#include "standalone/boxes.h"
#include "standalone/marbles.h"
#include "standalone/plain_search.h"

#include <cmath>

namespace tiltbox {
namespace {

template <typename Rules>
standalone::Result searchMoveByMove(const standalone::Grid& grid, int limit, std::size_t most) {
    return standalone::search<Rules>(grid, limit, most, standalone::singleSteps<Rules>);
}

/// Each piece that moves is on an open cell, or has dropped.
double boundOnStatesOf(const Board& board) {
    return std::pow(board.openCellCount() + 1, stateOf(board).size());
}

} // namespace

std::int64_t maxStatesOf(const Judge& judge) {
    // A state takes a microsecond or two and 200 bytes, and a right program should be far within the limits.
    const double statesASecond = PerPuzzle(100'000.0, 200'000.0)[judge.puzzle];
    constexpr double kStatesAMebibyte = 2'000;
    return static_cast<std::int64_t>(
        std::min(statesASecond * std::min(judge.seconds, 2.0), kStatesAMebibyte * judge.mebibytes));
}

PlainSearchCost runPlainSearch(const Judge& judge, const Board& board, std::int64_t most) {
    standalone::Grid grid{board.rows(), board.columns(), {}};
    for (const std::string& row : board.toRows())
        grid.cells += row;
    constexpr PerPuzzle kSearches(searchMoveByMove<standalone::Marbles>, searchMoveByMove<standalone::Boxes>);
    const standalone::Result result = kSearches[board.kind()](grid, judge.depthLimit, most);
    return {static_cast<std::int64_t>(result.states), result.path.has_value()};
}

std::int64_t plainStatesOf(const Judge& judge, const Board& board) {
    const std::int64_t most = maxStatesOf(judge);
    // Where the bound is a small part of what is allowed, it will do for the count.
    if (const double bound = boundOnStatesOf(board); bound <= static_cast<double>(most) / 100)
        return static_cast<std::int64_t>(bound);
    return runPlainSearch(judge, board, most).states;
}

bool isEasyForPlainSearch(const Judge& judge, const Board& board) {
    const std::int64_t most = maxStatesOf(judge);
    return boundOnStatesOf(board) <= static_cast<double>(most) || plainStatesOf(judge, board) <= most;
}

} // namespace tiltbox
