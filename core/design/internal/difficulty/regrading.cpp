#include "design/internal/difficulty/regrading.h"

#include "design/internal/cells_in_play.h"
#include "design/internal/generation_context.h"
#include "design/internal/metropolis.h"
#include "design/internal/wall_changes.h"
#include "puzzle/puzzle.h"

namespace tiltbox {
namespace {

int distanceFromGrade(const Design& design, int wantedTenths) {
    return std::max(
        {0, wantedTenths - design.difficulty, design.difficulty - (wantedTenths + Rating::kGradeWidth - 1)});
}

/// Whether walls keep every piece from the board's edge.
bool isEnclosed(const Board& board) {
    const std::vector<bool> inPlay = cellsInPlay(board);
    return std::ranges::none_of(board.area().positions(),
                                [&](Position at) { return board.area().isOnRim(at) && inPlay[board.indexOf(at)]; });
}

/// With no cost if no solution is known.
Design rated(const Board& board, const SearchOptions& options) {
    const SearchResult result = solve(board, options);
    if (!result.isSolved() && (!result.best || options.demand == Demand::Optimal))
        return {board};
    const Rating rating = ratingOf(PlayedPath(board, result.bestPath()), options.cancelled);
    return {board, result.bestCost(), result.isSolved() ? std::nullopt : std::optional(result.lowerBound),
            rating.tenths, rating.isRough || !result.isSolved()};
}

} // namespace

int nextGradeAbove(Rating rating) {
    return rating.grade() == Difficulty::VeryHard ? rating.tenths + Rating::kGradeWidth / 2
                                                  : Rating::startOf(rating.grade()) + Rating::kGradeWidth;
}

bool isBetterRegrading(const Design& first, const Design& second, const Board& original, int wantedTenths) {
    const auto faultsOf = [&](const Design& design) {
        return std::pair(distanceFromGrade(design, wantedTenths), changesBetween(original, design.board));
    };
    return faultsOf(first) < faultsOf(second);
}

Design regraded(const Board& board, int wantedTenths, const EditConstraints& constraints, std::uint64_t seed,
                const Effort& effort) {
    constexpr int kStepsOfATry = 1500;
    GenerationContext context(effort, std::nullopt);
    const SearchOptions options = context.searchOptions();
    const Area area = constraints.area.intersected(board.area());
    const Design original = rated(board, options);
    const bool staysEnclosed = isEnclosed(board);
    std::mutex mutex;
    Design best = original;
    // Each try anneals from the original. A changed cell weighs as much as a few tenths, so that idle changes are
    // undone.
    forEachInParallel(
        area.isEmpty() ? 0 : std::numeric_limits<std::size_t>::max(), context.threads(), [&](std::size_t number) {
            Random random(seed, number);
            const int weightOfChange = random.between(1, 3);
            const auto energyOf = [&](const Design& design) {
                return distanceFromGrade(design, wantedTenths) + weightOfChange * changesBetween(board, design.board);
            };
            Design design = original;
            for (int step = 0; step < kStepsOfATry && !context.isOver(); ++step) {
                Board changed = design.board;
                if (!changeAtRandom(changed, area, constraints.keepsPieces, random) ||
                    changesBetween(board, changed) > constraints.maxChanges.value_or(board.cellCount()) ||
                    (staysEnclosed && !isEnclosed(changed)))
                    continue;
                Design trial = rated(changed, options);
                // The end of the time may have cut its rating short.
                if (!trial.cost || context.isOver() || energyOf(trial) > energyOf(design) + allowedRise(random, 1))
                    continue;
                design = std::move(trial);
                if (const std::scoped_lock lock(mutex); isBetterRegrading(design, best, board, wantedTenths)) {
                    best = design;
                    if (effort.onBest)
                        effort.onBest(best);
                    if (distanceFromGrade(best, wantedTenths) == 0 && changesBetween(board, best.board) == 1)
                        context.markDone();
                }
            }
            return !context.isOver();
        });
    return best;
}

} // namespace tiltbox
