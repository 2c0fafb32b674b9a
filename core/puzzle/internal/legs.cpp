#include "puzzle/internal/legs.h"

#include "puzzle/puzzle.h"

namespace tiltbox {

std::vector<Leg> straightLegsOf(const PlayedPath& path) {
    const Puzzle& puzzle = puzzleOf(path.board());
    const Path& moves = path.moves();
    std::vector<Leg> legs;
    Leg leg;
    Position player = path.start().empty() ? Position() : path.start().front().at;
    for (const Move move : moves) {
        player = player.neighbour(move.direction);
        if (move.pushes) {
            leg.from = leg.depth == 0 ? player : leg.from;
            leg.to = player.neighbour(move.direction);
        }
        const int depth = puzzle.costOf(move).depth;
        leg.depth += depth;
        leg.direction = move.direction;
        const bool isLast = ++leg.end == path.length();
        if (isLast || (depth > 0 && !(move.pushes && moves[leg.end] == move))) {
            legs.push_back(leg);
            leg = {leg.end, leg.end};
        }
    }
    return legs;
}

std::vector<Leg> legsOf(const PlayedPath& path) {
    const bool hasBoxes = puzzleOf(path.board()).hasWalks();
    std::vector<Leg> legs;
    for (const Leg& run : straightLegsOf(path)) {
        if (hasBoxes && !legs.empty() && run.depth > 0 && run.from == legs.back().to) {
            const Leg& before = legs.back();
            legs.back() = {before.begin, run.end, before.depth + run.depth, run.direction, before.from, run.to};
        } else {
            legs.push_back(run);
        }
    }
    return legs;
}

int positionAtOtherPush(const PlayedPath& path, int position, bool isNext) {
    const int stride = isNext ? 1 : -1;
    position += stride;
    while (position > 0 && position < path.length() &&
           puzzleOf(path.board()).costOf(path.moves()[position - 1]).depth == 0)
        position += stride;
    return position;
}

} // namespace tiltbox
