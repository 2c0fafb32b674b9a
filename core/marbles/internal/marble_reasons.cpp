#include "marbles/internal/marble_reasons.h"

#include "marbles/internal/hole_distances.h"
#include "search/result.h"

#include <algorithm>

namespace tiltbox::marbles {
namespace {

std::optional<Position> redWalledOff(const Board& board) {
    std::vector<bool> leadsToHole(board.cellCount());
    for (const Position hole : board.find(Piece::Hole))
        if (!leadsToHole[board.indexOf(hole)])
            for (const Position at : board.region(hole, [](Cell cell) { return !cell.isWall(); }))
                leadsToHole[board.indexOf(at)] = true;
    for (const Position red : board.find(Piece::Red))
        if (!leadsToHole[board.indexOf(red)])
            return red;
    return std::nullopt;
}

bool isRedEverInLine(const Board& board, const Trace& trace) {
    const std::vector<int>& distances = trace.distance(Piece::Red);
    for (const Position hole : board.find(Piece::Hole))
        for (const Direction direction : kDirections)
            for (Position at = hole.neighbour(direction); !board.at(at).isWall(); at = at.neighbour(direction))
                if (distances[board.indexOf(at)] != Trace::kNever)
                    return true;
    return false;
}

/// For a search that has listed every state.
std::optional<Reason> reasonFromTrace(const Board& board, const Trace& trace) {
    if (!isRedEverInLine(board, trace))
        return Reason{makeProblem(ProblemCode::RedNeverInLine), board.find(Piece::Hole)};
    // A red that is in line drops at the next tilt, which would win if it were the only one and no blue dropped.
    if (board.count(Piece::Red) == 1)
        return Reason{makeProblem(ProblemCode::BlueAlwaysDrops), board.find(Piece::Blue)};
    return std::nullopt;
}

std::optional<Position> redThatNeverDrops(const Board& board, const TiltBound& bound) {
    const std::vector<Marble> marbles = marblesOf(board);
    for (const Marble marble : marbles)
        if (bound.distancesAmong(marbles.size())[marble] == kNeverDrops)
            return board.positionOf(cellOf(marble));
    return std::nullopt;
}

std::optional<Reason> reasonFromReach(const Board& board, SearchRun& run) {
    if (const std::optional<Position> red = redThatNeverDrops(board, TiltBound(board, run, true)))
        return Reason{makeProblem(ProblemCode::RedNeverDrops), {*red}};
    const std::optional<Position> red = redThatNeverDrops(board, TiltBound(board, run));
    if (!red)
        return std::nullopt;
    Reason reason{makeProblem(ProblemCode::RedNeedsLosingTilt), {*red}};
    const Slides slides(board, &run);
    for (const Marble blue : MarbleReach(board, slides, run).bluesThatForbidATilt())
        reason.cells.push_back(board.positionOf(cellOf(blue)));
    return reason;
}

} // namespace

std::optional<Reason> whyUnsolvable(const Board& board, const SearchResult& proof, const SearchOptions& options) {
    if (const std::optional<Position> red = redWalledOff(board))
        return Reason{makeProblem(ProblemCode::RedWalledOff), {*red}};
    std::optional<Reason> reason =
        proof.trace && !proof.prunedFrom ? reasonFromTrace(board, *proof.trace) : std::nullopt;
    if (!reason)
        SearchRun::perform({.limits = options.limits, .cancelled = options.cancelled},
                           [&](SearchRun& run) { reason = reasonFromReach(board, run); });
    return reason;
}

} // namespace tiltbox::marbles
