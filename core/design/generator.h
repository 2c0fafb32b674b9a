// Boards to order.
#pragma once

#include "search/options.h"
#include "search/parallel.h"
#include "search/result.h"

namespace tiltbox {

enum class Goal : std::uint8_t { AnySolvable, Length, Unsolvable, Hardest };

struct Order {
    PuzzleKind puzzle = PuzzleKind::Marbles;
    int rows = 10;
    int columns = 10;
    Goal goal = Goal::AnySolvable;
    /// Tilts or pushes, for `Goal::Length`.
    int length = 0;
    int count = 1;
    std::uint64_t seed = 1;
    /// Every piece that a board is to have, in any order. Empty for one of each.
    std::vector<Piece> pieces;
    /// Only boards with one optimal solution, as `SearchResult::distinctSolutions` counts them.
    bool hasOneSolution = false;
    /// With no wall that does not matter, and no sealed pocket.
    bool isTidy = false;
};

struct Design {
    Board board;
    /// Nothing if it is unsolvable.
    std::optional<Cost> cost;
    /// Set if the cost is only that of the best solution known: no solution has fewer tilts or pushes than this.
    std::optional<int> lowerBound;
    /// Its estimated difficulty in tenths of a point, if it was made to a grade; else 0.
    int difficulty = 0;
    /// Whether that is from its solution alone, or from one that is not proved optimal.
    bool isDifficultyRough = false;
};

struct Effort {
    double seconds = 10;
    /// Less than one counts as one.
    int threads = coreCount();
    CancelCheck cancelled;
    /// Called with each board that is nearer to the order than any before it; from any thread, one call at a time.
    std::function<void(const Design&)> onBest;
    /// The seconds, the demand and the known paths for each board that is tried. If it demands less than the optimum, a
    /// board with any solution counts, as being as hard as it is proved to be.
    SearchOptions eachBoard;
    /// Called with each board of an order as soon as it is settled; as `onBest` is.
    std::function<void(const Design&)> onFound;
};

/// Different boards, hardest first for `Goal::Hardest`; fewer than ordered if the time ran out. They depend
/// only on the order, except where time ends the search. Throws `ProblemError` if the size or the pieces rule
/// the order out.
std::vector<Design> generate(const Order& order, const Effort& effort);

/// The hardest board found by changing only cells of `area`; `board` itself if none is harder.
/// Kept for compatibility: Tiltbox itself calls `redesign`.
Design makeHarder(const Board& board, const Area& area, std::uint64_t seed, const Effort& effort);

} // namespace tiltbox
