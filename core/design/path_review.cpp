#include "design/path_review.h"

#include "puzzle/puzzle.h"

#include <algorithm>
#include <ranges>

namespace tiltbox {

PathReview reviewPath(const Board& board, std::span<const Move> path, const SearchOptions& options) {
    PathReview review{.replay = replay(board, path), .best = solve(board, options)};
    review.isComplete = review.best.isProved();
    if (!review.best.isSolved())
        return review;

    const Puzzle& puzzle = puzzleOf(board);
    const auto keepsOptimum = [&](int index) {
        const Step& step = review.replay.steps[index];
        const Cost spent = puzzle.costOf(path.first(index + 1));
        if (step.outcome == Outcome::Won || step.outcome == Outcome::Lost)
            return step.outcome == Outcome::Won && spent == review.best.cost;
        const SearchResult rest = solve(withState(board, step.state), options);
        review.isComplete = review.isComplete && rest.isProved();
        return rest.isSolved() && spent + rest.cost == review.best.cost;
    };
    // Once out of reach, the optimum stays so.
    const auto moves = std::views::iota(0, static_cast<int>(review.replay.steps.size()));
    const auto firstWaste = std::ranges::partition_point(moves, keepsOptimum);
    if (firstWaste != moves.end() && review.isComplete)
        review.firstWaste = *firstWaste;
    return review;
}

} // namespace tiltbox
