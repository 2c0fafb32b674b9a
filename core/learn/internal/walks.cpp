#include "learn/internal/walks.h"

#include <span>

namespace tiltbox::learn {

std::vector<int> walkLengths(const Board& board, const State& state) {
    std::vector<bool> hasBox(board.cellCount());
    for (const Token& box : std::span(state).subspan(1))
        hasBox[board.indexOf(box.at)] = true;

    std::vector<int> lengths(board.cellCount(), kCannotWalk);
    std::vector<Position> queue{state.front().at};
    lengths[board.indexOf(queue.front())] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Position from = queue[next];
        for (const Direction direction : kDirections) {
            const Position to = from.neighbour(direction);
            if (board.at(to).isWall() || hasBox[board.indexOf(to)] || lengths[board.indexOf(to)] != kCannotWalk)
                continue;
            lengths[board.indexOf(to)] = lengths[board.indexOf(from)] + 1;
            queue.push_back(to);
        }
    }
    return lengths;
}

std::vector<Attempt> pushesFrom(const Board& board, const State& state, const std::vector<int>& walks) {
    std::vector<Attempt> pushes;
    for (const Token& box : std::span(state).subspan(1)) {
        for (const Direction direction : kDirections) {
            const Position behind = box.at.neighbour(opposite(direction));
            if (!board.contains(behind) || walks[board.indexOf(behind)] == kCannotWalk)
                continue;
            pushes.push_back({state, direction, walks[board.indexOf(behind)]});
            pushes.back().before.front().at = behind;
        }
    }
    return pushes;
}

} // namespace tiltbox::learn
