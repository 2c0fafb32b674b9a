#include "judge/internal/boards/trap_kinds.h"

#include "board/internal/per_puzzle.h"
#include "puzzle/puzzle.h"
#include "puzzle/replay.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace tiltbox {
namespace {

bool isAny(const Board& /*board*/, const SearchResult& /*result*/) {
    return true;
}

bool isSolvable(const Board& /*board*/, const SearchResult& result) {
    return result.isSolved();
}

bool isNontrivialButUnsolvable(const Board& /*board*/, const SearchResult& result) {
    return !result.isSolved() && result.states >= 4;
}

/// Whether some tilt from a state of the optimal path, before its end, passes the test.
template <typename Test>
bool hasDetour(const Board& board, const SearchResult& result, Test test) {
    const Replay played = replay(board, result.path);
    for (int moves = 0; moves < std::max(1, result.cost.moves - 1); ++moves)
        for (const Direction direction : kDirections)
            if (test(puzzleOf(board).step(board, played.stateAfter(moves), direction)))
                return true;
    return false;
}

bool blueFollowsRedIn(const Board& board, const SearchResult& result) {
    return result.cost.depth != 1 && hasDetour(board, result, [](const Step& step) {
               return step.outcome == Outcome::Lost && step.state.empty() && step.motions.front().piece == Piece::Red;
           });
}

bool blueDropsFirst(const Board& board, const SearchResult& result) {
    return result.isSolved() &&
           hasDetour(board, result, [](const Step& step) { return step.outcome == Outcome::Lost; });
}

/// It has no solution, but would have one if two marbles that drop together stopped short of the hole. They do in a
/// program that takes this for a collision.
bool isSolvedByStoppingShort(const Board& board, const SearchResult& result) {
    return !result.isSolved() && puzzleOf(board).isClassic(board) && hasDetour(board, result, [&](const Step& step) {
        if (!step.state.empty())
            return false;
        State stopped = stateOf(board);
        Position at = step.motions.front().to;
        for (const Motion& motion : step.motions) {
            at = at.neighbour(opposite(step.move.direction));
            std::ranges::find(stopped, motion.piece, &Token::piece)->at = at;
        }
        return solve(withState(board, stopped)).isSolved();
    });
}

bool marblesStack(const Board& board, const SearchResult& result) {
    return result.isSolved() && std::ranges::any_of(replay(board, result.path).steps, [](const Step& step) {
               return step.state.size() == 2 && step.motions.size() == 2 &&
                      step.motions[1].to.neighbour(step.move.direction) == step.motions[0].to;
           });
}

/// Whether the optimal path has the piece on one cell at two depths, which a visited set without the other misses.
template <Piece kPiece>
bool returnsToACell(const Board& board, const SearchResult& result) {
    const Replay played = replay(board, result.path);
    const std::vector<Position> starts = board.find(kPiece);
    std::set<Position> seen(starts.begin(), starts.end());
    for (const Step& step : played.steps)
        for (const Token& token : step.state)
            if (token.piece == kPiece && puzzleOf(board).costOf(step.move).depth > 0 && !seen.insert(token.at).second)
                return true;
    return false;
}

bool rollsOverTheHole(const Board& board, const SearchResult& result) {
    return result.isSolved() &&
           !board.at(board.find(Piece::Hole).front().neighbour(result.path.back().direction)).isWall();
}

/// The box turns, so there is more than one way to spend the same pushes.
bool hasTieInPushes(const Board& board, const SearchResult& result) {
    const Position shift = board.find(Piece::Target).front() - board.find(Piece::Box).front();
    return result.isSolved() && shift.row != 0 && shift.column != 0;
}

/// A long walk saves pushes here, so the fewest moves is another path.
bool walksFar(const Board& /*board*/, const SearchResult& result) {
    return result.isSolved() && result.cost.depth >= 2 && result.cost.moves >= 4 * result.cost.depth + 4;
}

bool walksOverTheTarget(const Board& board, const SearchResult& result) {
    return std::ranges::any_of(replay(board, result.path).steps,
                               [&](const Step& step) { return board.at(step.motions.front().to).has(Piece::Target); });
}

constexpr TrapKind withinLimit(TrapKind kind) {
    kind.isWithinLimit = true;
    return kind;
}

/// These two lists suit each puzzle's usual judge.
constexpr std::array kMarbleTraps{
    TrapKind{"smallest", {3, 4}, {4, 5}, isAny},
    TrapKind{"blue-follows-red", {3, 6}, {5, 7}, blueFollowsRedIn, {}, true},
    TrapKind{"ten-tilts", {6, 7}, {6, 8}, isAny, {10, 10}, true},
    TrapKind{"eleven-tilts", {6, 7}, {6, 8}, isAny, {11, 11}, true},
    withinLimit({"marbles-in-line", {3, 7}, {5, 7}, marblesStack, {2, 6}}),
    withinLimit({"red-returns", {5, 7}, {5, 7}, returnsToACell<Piece::Red>, {}, true}),
    withinLimit({"blue-returns", {5, 7}, {5, 7}, returnsToACell<Piece::Blue>, {}, true}),
    withinLimit({"blue-drops-first", {4, 7}, {5, 7}, blueDropsFirst}),
    TrapKind{"both-drop", {4, 6}, {5, 7}, isSolvedByStoppingShort, {}, true},
    withinLimit({"over-the-hole", {3, 6}, {5, 7}, rollsOverTheHole}),
    TrapKind{"no-solution", {4, 7}, {5, 7}, isNontrivialButUnsolvable},
    withinLimit({"tangled", {6, 7}, {6, 7}, isAny, {4, 9}}),
    TrapKind{"not-square", {3, 5}, {8, 10}, isSolvable},
    TrapKind{"long", {7, 8}, {7, 9}, isAny, {12, 24}, true},
    withinLimit({"largest", {10, 10}, {10, 10}, isAny, {3, 10}}),
    TrapKind{"largest-no-solution", {10, 10}, {10, 10}, isNontrivialButUnsolvable},
};

constexpr std::array kBoxTraps{
    TrapKind{"smallest", {1, 2}, {2, 4}, isAny, {}, false, 6},
    withinLimit({"ties-in-pushes", {3, 5}, {4, 5}, hasTieInPushes, {}, false, 40, 20}),
    withinLimit({"box-goes-back", {3, 6}, {5, 7}, returnsToACell<Piece::Box>, {}, true, 4}),
    withinLimit({"long-walks", {4, 7}, {5, 7}, walksFar, {}, false, 20}),
    withinLimit({"over-the-target", {2, 5}, {4, 6}, walksOverTheTarget, {}, false, 8}),
    TrapKind{"no-solution", {2, 6}, {4, 7}, isNontrivialButUnsolvable, {}, false, 8},
    TrapKind{"many-mazes", {1, 8}, {3, 8}, isAny, {}, false, 60},
    withinLimit({"tangled", {5, 8}, {6, 8}, isAny, {5, 12}, false, 12}),
    TrapKind{"not-square", {1, 4}, {12, 20}, isSolvable, {}, false, 6, 15},
    TrapKind{"long", {10, 12}, {10, 14}, isAny, {25, 40}},
    withinLimit({"largest", {20, 20}, {20, 20}, isAny}),
    TrapKind{"largest-no-solution", {20, 20}, {20, 20}, isNontrivialButUnsolvable},
};

TrapKind kindOfLength(const char* name, TrapKind::Range length, PieceCounts pieceCounts = PieceCounts::Plain) {
    const int side = 6 + std::min(length.second / 8, 10);
    return {.name = name,
            .rows = {side, side + 1},
            .columns = {side, side + 2},
            .holds = isAny,
            .length = length,
            .shrinks = true,
            .pieceCounts = pieceCounts};
}

/// For a limit other than the usual judge's.
void addKindsAtTheLimit(const Judge& judge, std::vector<TrapKind>& kinds) {
    // No search here finds longer solutions than this.
    constexpr int kLongest = 200;
    const int limit = judge.depthLimit;
    if (limit > kLongest) {
        // For a program that has a limit of its own.
        if (judge.puzzle == PuzzleKind::Marbles)
            kinds.insert(kinds.begin() + 2, TrapKind{"very-long", {10, 10}, {10, 10}, isAny, {40, 50}});
        return;
    }
    const auto isOfTheUsualLimit = [](const TrapKind& kind) {
        return kind.length.first > 0 && kind.length.first == kind.length.second;
    };
    std::erase_if(kinds, isOfTheUsualLimit);
    kinds.insert(kinds.begin() + 2,
                 {kindOfLength("at-the-limit", {limit, limit}), kindOfLength("past-the-limit", {limit + 1, limit + 1}),
                  kindOfLength("far-past-the-limit", {limit + 2, limit + 12})});
}

void addKindsOfOtherPieces(const Judge& judge, std::vector<TrapKind>& kinds) {
    const auto add = [&kinds](TrapKind kind, PieceCounts pieceCounts) {
        kind.pieceCounts = pieceCounts;
        kinds.push_back(kind);
    };
    if (std::ranges::any_of(judge.pieces, [](PieceRange range) { return range.least == 0 && range.most > 0; }))
        add(withinLimit({"fewest-pieces", {5, 7}, {5, 7}, isAny, {2, 8}}), PieceCounts::Fewest);
    if (std::ranges::none_of(judge.pieces, [](PieceRange range) { return range.most > std::max(1, range.least); }))
        return;
    const int side = 5 + std::min(std::ranges::max(judge.pieces, {}, &PieceRange::most).most / 2, 6);
    const TrapKind::Range sides{side, side + 2};
    const TrapKind::Range largest{usualJudge(judge.puzzle).maxSide, usualJudge(judge.puzzle).maxSide};
    add(withinLimit({"most-pieces", sides, sides, isAny, {3, 12}}), PieceCounts::Most);
    add({"most-pieces-no-solution", sides, sides, isNontrivialButUnsolvable}, PieceCounts::Most);
    add(withinLimit({"mixed-pieces", sides, sides, isAny, {2, 10}, false, 12}), PieceCounts::Any);
    add(withinLimit({"largest-most-pieces", largest, largest, isAny}), PieceCounts::Most);
    // With very many pieces, none of those may be found.
    add({"crowded", largest, largest, isAny}, PieceCounts::Most);
    if (judge.depthLimit <= 30)
        kinds.push_back(
            kindOfLength("most-pieces-at-the-limit", {judge.depthLimit, judge.depthLimit}, PieceCounts::Most));
}

void fit(TrapKind& kind, const Judge& judge) {
    const Judge& usual = usualJudge(judge.puzzle);
    const int largest = std::min(judge.maxSide, kMaxSide);
    // A judge that wants many pieces on every board needs more room for them.
    const int forPieces = static_cast<int>(std::sqrt(fewestPiecesOf(judge).size())) - 1;
    for (TrapKind::Range* sides : {&kind.rows, &kind.columns}) {
        // What reaches the usual judge's largest size reaches this one's.
        const int growth =
            sides->second == usual.maxSide && !kind.shrinks ? std::max(forPieces, largest - usual.maxSide) : forPieces;
        for (int* side : {&sides->first, &sides->second})
            *side = std::max(judge.minSide, std::min(*side + growth, largest));
    }
    if (kind.isWithinLimit)
        kind.length = {std::min(kind.length.first, judge.depthLimit), std::min(kind.length.second, judge.depthLimit)};
    constexpr int kFewBoards = 3;
    if (!judge.takesManyBoards())
        kind.boardsPerInput = 1;
    else if (!usual.takesManyBoards())
        kind.boardsPerInput = std::max(kind.boardsPerInput, kFewBoards);
}

} // namespace

std::vector<TrapKind> trapKindsOf(const Judge& judge) {
    const auto usual = PerPuzzle<std::span<const TrapKind>>(kMarbleTraps, kBoxTraps)[judge.puzzle];
    std::vector kinds(usual.begin(), usual.end());
    if (judge.depthLimit != usualJudge(judge.puzzle).depthLimit)
        addKindsAtTheLimit(judge, kinds);
    addKindsOfOtherPieces(judge, kinds);
    for (TrapKind& kind : kinds)
        fit(kind, judge);
    return kinds;
}

SampleKinds sampleKindsOf(const Judge& judge) {
    const int border = judge.needsBorder() ? 2 : 0;
    const TrapKind::Range rows{border + 3, border + 3};
    const TrapKind::Range columns{border + 4, border + 5};
    SampleKinds kinds{withinLimit({"example", rows, columns, isAny, {3, 4}}),
                      withinLimit({"example", {1, rows.second + 3}, columns, isAny}),
                      {"no-solution", rows, columns, isNontrivialButUnsolvable}};
    for (TrapKind* kind : {&kinds.example, &kinds.anySolvable, &kinds.unsolvable})
        fit(*kind, judge);
    return kinds;
}

} // namespace tiltbox
