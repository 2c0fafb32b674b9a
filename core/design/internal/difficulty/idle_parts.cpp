#include "design/internal/difficulty/idle_parts.h"

#include "design/internal/cells_in_play.h"
#include "puzzle/puzzle.h"

#include <QDeadlineTimer>

#include <cmath>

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

} // namespace tiltbox
