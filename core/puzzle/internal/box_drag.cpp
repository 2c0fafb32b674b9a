#include "puzzle/internal/box_drag.h"

#include "puzzle/internal/played_path.h"

#include <set>

namespace tiltbox {
namespace {

/// The free cells beside the box that the player can walk to. The walk ends once it has them all, which is mostly soon.
std::vector<Direction> sidesWithinReach(const Board& floor, Position box, Position player) {
    const auto freeSides =
        std::ranges::count_if(kDirections, [&](Direction side) { return !floor.at(box.neighbour(side)).isWall(); });
    std::vector<Direction> sides;
    std::vector<bool> isSeen(floor.cellCount());
    isSeen[floor.indexOf(player)] = true;
    std::vector<Position> queue{player};
    for (std::size_t next = 0; next < queue.size() && std::ssize(sides) < freeSides; ++next) {
        for (const Direction direction : kDirections) {
            const Position to = queue[next].neighbour(direction);
            if (to == box) {
                sides.push_back(opposite(direction));
            } else if (!floor.at(to).isWall() && !isSeen[floor.indexOf(to)]) {
                isSeen[floor.indexOf(to)] = true;
                queue.push_back(to);
            }
        }
    }
    return sides;
}

/// The position with that box alone: the others are walls, and there is no target.
Board withOnlyBox(const Board& now, Position box) {
    Board alone = now;
    for (const Position at : now.area().positions())
        alone.set(at, now.at(at).has(Piece::Box) && at != box ? Cell(Piece::Wall) : now.at(at).without(Piece::Target));
    return alone;
}

} // namespace

std::vector<Position> cellsBoxCanReach(const Board& board, const State& state, Position box,
                                       const CancelCheck& cancelled) {
    const Board floor = withOnlyBox(withState(board, state), box);
    // Each is the box's cell and the player's.
    std::vector<std::pair<Position, Position>> queue{{box, state.front().at}};
    std::set seen{queue.front()};
    for (std::size_t next = 0; next < queue.size() && !isCancelled(cancelled); ++next) {
        const auto [at, player] = queue[next];
        for (const Direction side : sidesWithinReach(floor, at, player))
            if (const Position to = at.neighbour(opposite(side)); !floor.at(to).isWall() && seen.emplace(to, at).second)
                queue.emplace_back(to, at);
    }
    std::vector<Position> cells;
    for (const auto& [at, player] : seen)
        if (at != box && (cells.empty() || cells.back() != at))
            cells.push_back(at);
    return cells;
}

Path pathThatMovesBox(const Board& board, const State& state, Position from, Position to,
                      const CancelCheck& cancelled) {
    const Board now = withState(board, state);
    Board alone = withOnlyBox(now, from);
    if (alone.at(to).isWall())
        return {};
    alone.set(to, alone.at(to).with(Piece::Target));
    return PlayedPath(now, solve(alone, {.cancelled = cancelled}).path).moves();
}

} // namespace tiltbox
