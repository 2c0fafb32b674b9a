#include "learn/internal/misread_rules.h"

#include "learn/internal/plain_maze.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

namespace tiltbox::learn {
namespace {

bool isOnSkippedEdge(const Rules& rules, const Board& board, Position at) {
    const Area inPlay = board.area().grown(factsOf(board.kind()).hasBorder ? -1 : 0);
    return std::ranges::any_of(kDirections, [&](Direction side) {
        return rules.skippedEdges[indexOf(side)] && !inPlay.contains(at.neighbour(side));
    });
}

/// As if the other marble were not there.
Motion rollAlone(const Rules& rules, const Board& board, const Token& marble, Direction direction) {
    const auto blocks = [&](Position at) {
        const Cell cell = board.at(at);
        return cell.isWall() || isOnSkippedEdge(rules, board, at) ||
               (rules.startCellsBlock && (cell.has(Piece::Red) || cell.has(Piece::Blue)));
    };
    Position at = marble.at;
    while ((rules.rollsOverHole || at == marble.at || !board.at(at).has(Piece::Hole)) &&
           !blocks(at.neighbour(direction)))
        at = at.neighbour(direction);
    return {marble.piece, marble.at, at,
            board.at(at).has(Piece::Hole) && (at != marble.at || !rules.blueMustRollToDrop)};
}

/// The way that nearly every program tilts: each marble rolls alone, and if they end on one cell, one moves back.
Step tiltAsLearnersDo(const Rules& rules, const Board& board, const State& state, Direction direction) {
    Motion red = rollAlone(rules, board, state.front(), direction);
    Motion blue = rules.ignoresBlue ? Motion{Piece::Blue, state.back().at, state.back().at}
                                    : rollAlone(rules, board, state.back(), direction);
    blue.drops = blue.drops && (red.drops || !rules.blueLeavesHole);
    const Position forward = Position().neighbour(direction);
    const Position lead = red.from - blue.from;
    const bool isRedInFront = lead.row * forward.row + lead.column * forward.column > 0;
    if (red.to == blue.to && !red.drops && !rules.ignoresBlue && rules.backingUp != BackingUp::Neither) {
        const bool isRed = rules.backingUp == BackingUp::AlwaysRed ||
                           rules.backingUp == (isRedInFront ? BackingUp::TheOneInFront : BackingUp::TheOneBehind);
        Motion& backing = isRed ? red : blue;
        backing.to = backing.to - forward;
    }

    Step step{.move = {direction}};
    for (const Motion& motion : {red, blue}) {
        if (motion.from != motion.to || motion.drops)
            step.motions.push_back(motion);
        if (!motion.drops)
            step.state.push_back({motion.piece, motion.to});
    }
    if (red.drops && (!blue.drops || (isRedInFront ? rules.blueMayFollowRed : rules.blueMayDropFirst)))
        step.outcome = Outcome::Won;
    else if (blue.drops)
        step.outcome = Outcome::Lost;
    else if (!step.motions.empty())
        step.outcome = Outcome::Moved;
    return step;
}

} // namespace

Step stepByRules(const Rules& rules, const Board& board, const State& state, Direction direction) {
    Step blocked{.move = {direction}, .state = state};
    const bool isSkipped = rules.skippedDirections[indexOf(direction)];
    if (!puzzleOf(board).hasWalks()) {
        if (isSkipped)
            return blocked;
        return rules.misreadTilts() || rules.skippedEdges.any()
                   ? tiltAsLearnersDo(rules.towards(direction), board, state, direction)
                   : puzzleOf(board).step(board, state, direction);
    }
    if (rules.towards(direction).targetBlocks && board.at(state.front().at.neighbour(direction)).has(Piece::Target))
        return blocked;
    Step step = puzzleOf(board).step(board, state, direction);
    // The rules take a plain maze for won, since no box is off its target.
    if (step.outcome == Outcome::Won && !isGoal(board, step.state))
        step.outcome = Outcome::Moved;
    const bool entersSkippedEdge = std::ranges::any_of(step.motions, [&](const Motion& motion) {
        return (motion.piece == Piece::Box || rules.skipsWalks) && isOnSkippedEdge(rules, board, motion.to);
    });
    const bool isSkippedKind = step.move.pushes ? rules.skipsPushes : rules.skipsWalks;
    return isSkippedKind && (isSkipped || entersSkippedEdge) ? blocked : step;
}

} // namespace tiltbox::learn
