#include "design/internal/difficulty/rating.h"

#include "board/internal/per_puzzle.h"
#include "design/internal/cells_in_play.h"
#include "design/internal/difficulty/idle_parts.h"
#include "puzzle/internal/legs.h"
#include "puzzle/puzzle.h"

#include <cmath>

namespace tiltbox {
namespace {

struct Ingredients {
    /// Tilts, or straight runs of pushes.
    double legs;
    double positions;
    /// The steps of the solution at which some move loses without looking as if it did.
    double hiddenLosses;
    /// Random play wins once in 2 to the power of this many tries.
    double bitsOfLuck;
};

/// An open room has many positions and little luck, but a person sees at once a way through it that has hardly a turn.
double mostPointsOf(const PlayedPath& solution, double legs) {
    const Board& board = solution.board();
    const double detours = std::max(0.0, legs - 2 * std::max(1, board.count(Piece::Box)));
    const double unusedShare = static_cast<double>(unusedFloorOf(solution).size()) /
                               static_cast<double>(std::ranges::count(cellsInPlay(board), true));
    return 3 + detours + 30 * std::max(0.0, 0.4 - unusedShare);
}

/// Twice as much of an ingredient adds its weight in points.
int tenthsOf(const Ingredients& ingredients, const PlayedPath& solution) {
    // A push is easier to foresee than a tilt, which moves every marble. This lines the two puzzles' grades up.
    const double offset = PerPuzzle(-3.0, -5.0)[solution.board().kind()];
    const auto [legs, positions, hiddenLosses, bitsOfLuck] = ingredients;
    const double points = offset + std::log2(std::max(1.0, legs)) + 0.3 * std::log2(std::max(1.0, positions)) +
                          0.5 * std::log2(1 + hiddenLosses) + 0.7 * std::log2(1 + bitsOfLuck);
    return std::max(Rating::kLeast, static_cast<int>(std::lround(10 * std::min(points, mostPointsOf(solution, legs)))));
}

double legCountOf(const PlayedPath& solution) {
    return static_cast<double>(straightLegsOf(solution).size());
}

/// The state before each tilt or push.
std::vector<State> statesBeforeMoves(const PlayedPath& path) {
    std::vector<State> states;
    const std::unique_ptr<Game> game = path.gameAfter(0);
    for (const Move move : path.moves()) {
        if (puzzleOf(path.board()).costOf(move).depth > 0)
            states.push_back(game->state());
        game->play(move.direction);
    }
    return states;
}

Rating exactRatingOf(const PlayedPath& solution, const PositionGraph& graph) {
    const auto isHiddenLoss = [&graph](int end) { return end >= 0 && graph.isLost(end); };
    const auto hiddenLosses = std::ranges::count_if(graph.wantedPositions(), [&](int position) {
        return std::ranges::any_of(graph.movesFrom(position), isHiddenLoss);
    });
    // A long solution needs a longer game, or its luck would be none at all.
    const int horizon = std::max(100, 3 * solution.costAfter(solution.length()).depth);
    const double luck = std::max(graph.randomWinChance(horizon), std::numeric_limits<double>::min());
    return {tenthsOf(
        {legCountOf(solution), static_cast<double>(graph.size()), static_cast<double>(hiddenLosses), -std::log2(luck)},
        solution)};
}

} // namespace

std::optional<PositionGraph> graphAround(const PlayedPath& solution, const SearchOptions& options) {
    return PositionGraph::of(solution.board(), PositionGraph::DeadSquares::EndTheGame, options,
                             statesBeforeMoves(solution));
}

Rating ratingFrom(const PlayedPath& solution, const std::optional<PositionGraph>& graph) {
    // The luck of a longer one would take too long to work out.
    constexpr int kLongestSolution = 1000;
    const int depth = solution.costAfter(solution.length()).depth;
    if (graph && depth <= kLongestSolution)
        return exactRatingOf(solution, *graph);
    // What is usual for boards that are just too large.
    constexpr double kManyPositions = 500'000;
    return {tenthsOf({legCountOf(solution), kManyPositions, depth / 2.0, 1.5 * depth}, solution), true};
}

Rating ratingOf(const PlayedPath& solution, const CancelCheck& cancelled) {
    return ratingFrom(solution, graphAround(solution, {.limits = {.work = kWorkOfRating}, .cancelled = cancelled}));
}

} // namespace tiltbox
