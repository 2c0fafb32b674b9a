// Runs one of the searches for a box solution by itself, which no public function does.
#pragma once

#include "boxes/internal/finding/box_portfolio.h"
#include "boxes/internal/floor/warehouse.h"
#include "puzzle/internal/played_path.h"
#include "reference/plain_solvers.h"
#include "reference/pulled_boards.h"
#include "search/internal/anytime/anytime_search.h"
#include "search/internal/anytime/incumbent.h"
#include "support/boards.h"

namespace tiltbox::test {

using MakeSearch = std::function<std::unique_ptr<AnytimeSearch>(const boxes::Warehouse&, Incumbent&, SearchRun&)>;

/// Gives its `best` and `lowerBound`, and its steps as `states`. The board's pieces must all be on the player's floor.
inline SearchResult runAlone(const Board& board, const MakeSearch& make, std::uint64_t maxSteps,
                             std::optional<Solution> known = {}) {
    return SearchRun::perform({.limits = {.seconds = 600}}, [&](SearchRun& run) {
        const boxes::Maze maze(board, &run);
        const boxes::Regions regions(maze, &run);
        const boxes::Warehouse warehouse(maze, regions, maze.boxes(), maze.targets(), run);
        Incumbent incumbent({.best = known}, boxes::BoxPortfolio(warehouse).parity());
        const std::unique_ptr<AnytimeSearch> search = make(warehouse, incumbent, run);
        while (run.result().states < maxSteps && search->step())
            ++run.result().states;
        run.proveAtLeast(incumbent.lowerBound());
        if (incumbent.hasSolution())
            run.offer(incumbent.solution());
    });
}

/// A small solvable board that is not won yet, and has all its pieces on one floor.
inline Board smallKnot(Random& random, int side, int boxCount) {
    for (;;) {
        Board board = reference::pulledBoard(random, side, side, boxCount);
        const auto floor = board.region(board.find(Piece::Player).front(), [](Cell cell) { return !cell.isWall(); });
        if (board.find(Piece::Box) != board.find(Piece::Target) && std::ssize(floor) == board.openCellCount())
            return board;
    }
}

inline Cost plainOptimum(const Board& board) {
    const std::string path = reference::solveBoxesPlainly(board.toRows()).path.value();
    return {static_cast<int>(std::ranges::count_if(path, [](char letter) { return letter < 'a'; })),
            static_cast<int>(path.size())};
}

/// Whether the result has a solution that wins by the rules, at the cost that it claims.
inline bool hasTrueSolution(const Board& board, const SearchResult& result) {
    return result.hasSolution() && PlayedPath(board, result.bestPath()).solves() &&
           puzzleOf(board).costOf(result.bestPath()) == result.bestCost();
}

} // namespace tiltbox::test
