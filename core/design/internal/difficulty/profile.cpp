#include "design/internal/difficulty/profile.h"

#include "design/internal/cells_in_play.h"
#include "puzzle/puzzle.h"

#include <QDeadlineTimer>

namespace tiltbox {
namespace {

template <typename Visit>
void forEachMotion(const PlayedPath& path, Visit visit) {
    const std::unique_ptr<Game> game = path.gameAfter(0);
    for (const Move move : path.moves())
        for (const Motion& motion : game->play(move.direction).motions)
            visit(motion, move.direction);
}

std::vector<Position> unpushedBoxesOf(const PlayedPath& solution) {
    std::vector<Position> boxes = solution.board().find(Piece::Box);
    forEachMotion(solution, [&boxes](const Motion& motion, Direction) {
        if (motion.piece == Piece::Box)
            std::erase(boxes, motion.from);
    });
    return boxes;
}

BoardProfile::Odds oddsOf(const PositionGraph& graph) {
    BoardProfile::Odds odds{graph.luckWithin(100)};
    int step = 0;
    for (const int position : graph.wantedPositions()) {
        ++step;
        if (std::ranges::any_of(graph.movesFrom(position), [&graph](int end) { return graph.isLost(end); }))
            odds.criticalSteps.push_back(step);
    }
    return odds;
}

} // namespace

std::vector<Position> unusedFloorOf(const PlayedPath& solution) {
    const Board& board = solution.board();
    std::vector<bool> isUnused = cellsInPlay(board);
    forEachMotion(solution, [&](const Motion& motion, Direction direction) {
        for (Position at = motion.from; at != motion.to.neighbour(direction); at = at.neighbour(direction))
            isUnused[board.indexOf(at)] = false;
    });
    std::vector<Position> cells = board.area().positions();
    std::erase_if(cells, [&](Position at) { return !isUnused[board.indexOf(at)] || board.at(at).isOccupied(); });
    return cells;
}

std::vector<Position> idlePiecesOf(const PlayedPath& solution, const SearchOptions& options) {
    const Board& board = solution.board();
    if (puzzleOf(board).hasWalks())
        return unpushedBoxesOf(solution);
    SearchOptions bounded{.limits = options.limits, .cancelled = options.cancelled};
    bounded.limits.depth = solution.length();
    const QDeadlineTimer deadline(std::llround(1000 * std::min(options.limits.seconds, 1e6)));
    std::vector<Position> idle;
    for (const Position at : board.area().positions()) {
        if (!board.at(at).isOccupied() || deadline.hasExpired() || isCancelled(options.cancelled))
            continue;
        Board without = board;
        without.set(at, Cell());
        if (const SearchResult result = solve(without, bounded);
            result.isSolved() && result.cost.depth == solution.length())
            idle.push_back(at);
    }
    return idle;
}

std::vector<bool> whichAreLost(const Board& board, std::span<const State> states, const CancelCheck& cancelled) {
    std::vector<bool> isLost;
    if (const auto graph = PositionGraph::of(board, PositionGraph::DeadSquares::EndTheGame,
                                             {.limits = {.work = kWorkOfRating}, .cancelled = cancelled}, states))
        for (const int position : graph->wantedPositions())
            isLost.push_back(graph->isLost(position));
    return isLost;
}

BoardProfile boardProfileOf(const PlayedPath& solution, const SearchOptions& options) {
    using DeadSquares = PositionGraph::DeadSquares;
    const Board& board = solution.board();
    BoardProfile profile{.rating = ratingOf(solution, options.cancelled), .unusedFloor = unusedFloorOf(solution)};
    std::optional<PositionGraph> graph =
        PositionGraph::of(board, DeadSquares::EndTheGame, options, statesBeforeMoves(solution));
    if (graph) {
        profile.odds = oddsOf(*graph);
        graph.reset();
        graph = PositionGraph::of(board, DeadSquares::ArePlayedOn, options);
    }
    if (graph)
        profile.positions = {graph->size(), graph->lostCount()};
    if (profile.odds || puzzleOf(board).hasWalks())
        profile.idlePieces = idlePiecesOf(solution, options);
    return profile;
}

} // namespace tiltbox
