#include "learn/internal/heuristic.h"

#include "learn/internal/plain_maze.h"

#include <algorithm>

namespace tiltbox::learn {
namespace {

/// Per cell: the fewest steps to a goal. `stepsFrom` gives the cells that are one step from a cell, either way.
template <typename StepsFrom>
std::vector<int> distancesTo(const Board& board, Piece goal, StepsFrom stepsFrom) {
    // A cell with no way to a goal keeps 0, which is a lower bound too.
    std::vector<int> distances(board.cellCount());
    std::vector<Position> queue = board.find(goal);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Position from = queue[next];
        for (const Position to : stepsFrom(from)) {
            if (board.contains(to) && !board.at(to).has(goal) && distances[board.indexOf(to)] == 0) {
                distances[board.indexOf(to)] = distances[board.indexOf(from)] + 1;
                queue.push_back(to);
            }
        }
    }
    return distances;
}

/// To the nearest target, through walls too.
std::vector<int> manhattanDistances(const Board& board) {
    return distancesTo(board, Piece::Target, [](Position from) {
        std::array<Position, 4> neighbours;
        std::ranges::transform(kDirections, neighbours.begin(),
                               [from](Direction direction) { return from.neighbour(direction); });
        return neighbours;
    });
}

/// To the nearest hole, for a marble that could stop wherever it liked.
std::vector<int> straightRolls(const Board& board) {
    return distancesTo(board, Piece::Hole, [&board](Position from) {
        std::vector<Position> inLine;
        for (const Direction direction : kDirections)
            for (Position at = from.neighbour(direction); !board.at(at).isWall(); at = at.neighbour(direction))
                inLine.push_back(at);
        return inLine;
    });
}

} // namespace

Heuristic::Heuristic(const Board& board)
    : m_piece(goalPieceOf(board)),
      m_columns(board.columns()),
      m_distances(m_piece == Piece::Red ? straightRolls(board) : manhattanDistances(board)) {}

Cost Heuristic::of(const State& state) const {
    int needed = 0;
    for (const auto& [piece, at] : state) {
        const int own = piece == m_piece ? m_distances[at.row * m_columns + at.column] : 0;
        // One tilt moves every marble, but one push moves one box.
        needed = m_piece == Piece::Red ? std::max(needed, own) : needed + own;
    }
    return {m_piece == Piece::Player ? 0 : needed, needed};
}

} // namespace tiltbox::learn
