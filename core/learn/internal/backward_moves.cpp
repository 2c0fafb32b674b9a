#include "learn/internal/backward_moves.h"

#include <algorithm>

namespace tiltbox::learn {

std::vector<State> goalStatesOf(const Board& board) {
    const std::vector<Position> targets = board.find(Piece::Target);
    if (board.count(Piece::Box) == 0)
        return {{{Piece::Player, targets.front()}}};

    State goal{{Piece::Player, {}}};
    for (const Position target : targets)
        goal.push_back({Piece::Box, target});
    std::vector<State> goals;
    for (const Position at : board.area().positions()) {
        const auto leadsToABox = [&](Direction side) { return board.at(at.neighbour(side)).has(Piece::Target); };
        goal.front().at = at;
        if (!board.at(at).isWall() && !board.at(at).has(Piece::Target) && std::ranges::any_of(kDirections, leadsToABox))
            goals.push_back(goal);
    }
    return goals;
}

Step stepBackward(const Board& board, const State& state, Move move) {
    Step step{move, Outcome::Blocked, state};
    const Position from = state.front().at;
    const Position to = from.neighbour(move.direction);
    const auto pulled = std::ranges::find(step.state, Token{Piece::Box, from.neighbour(opposite(move.direction))});
    if (board.at(to).isWall() || std::ranges::count(state, Token{Piece::Box, to}) > 0 ||
        (move.pushes && pulled == step.state.end()))
        return step;

    step.outcome = Outcome::Moved;
    step.state.front().at = to;
    step.motions.push_back({Piece::Player, from, to});
    if (move.pushes) {
        step.motions.push_back({Piece::Box, pulled->at, from});
        pulled->at = from;
        std::ranges::sort(step.state);
    }
    return step;
}

} // namespace tiltbox::learn
