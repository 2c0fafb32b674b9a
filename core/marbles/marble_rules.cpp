#include "marbles/marble_rules.h"

#include <algorithm>
#include <set>

namespace tiltbox::marbles {

std::vector<Problem> lacks(const Board& board) {
    std::vector<Problem> missing;
    if (board.count(Piece::Red) == 0)
        missing.push_back(makeProblem(ProblemCode::NoRed));
    if (board.count(Piece::Hole) == 0)
        missing.push_back(makeProblem(ProblemCode::NoHole));
    return missing;
}

Step tilt(const Board& board, const State& state, Direction direction) {
    const Position forward = Position().neighbour(direction);
    State leadersFirst = state;
    std::ranges::stable_sort(leadersFirst, std::greater(), [forward](const Token& marble) {
        return marble.at.row * forward.row + marble.at.column * forward.column;
    });

    Step step{.move = {direction}};
    std::set<Position> stopped;
    bool blueDropped = false;
    for (const Token& marble : leadersFirst) {
        Position at = marble.at;
        while (!board.at(at).has(Piece::Hole) && !board.at(at + forward).isWall() && !stopped.contains(at + forward))
            at = at + forward;
        const bool drops = board.at(at).has(Piece::Hole);
        if (at != marble.at)
            step.motions.push_back({marble.piece, marble.at, at, drops});
        if (drops) {
            blueDropped = blueDropped || marble.piece == Piece::Blue;
        } else {
            stopped.insert(at);
            step.state.push_back({marble.piece, at});
        }
    }
    std::ranges::sort(step.state);

    if (blueDropped)
        step.outcome = Outcome::Lost;
    else if (std::ranges::count(step.state, Piece::Red, &Token::piece) == 0)
        step.outcome = Outcome::Won;
    else if (!step.motions.empty())
        step.outcome = Outcome::Moved;
    return step;
}

} // namespace tiltbox::marbles
