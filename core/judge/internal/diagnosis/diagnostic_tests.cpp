#include "judge/internal/diagnosis/diagnostic_tests.h"

#include "board/transform.h"
#include "judge/internal/boards/board_maker.h"
#include "judge/internal/boards/shrinker.h"
#include "judge/internal/diagnosis/hypotheses.h"
#include "puzzle/puzzle.h"

#include <cmath>
#include <map>
#include <set>

namespace tiltbox {
namespace {

/// A program may mix up two directions, or do well by the order in which it tries them, so a board is tried all ways
/// round.
std::vector<Board> mirrorsOf(const Board& board) {
    return {board, mirroredLeftRight(board), mirroredTopBottom(board), mirroredTopBottom(mirroredLeftRight(board))};
}

/// Red goes down a flight of stairs, and blue is walled in. The search has a single line, so the first state of each
/// depth is on the solution. Only that shows a program which looks at its limit just after it has looked for a win.
Board staircaseOf(int tilts) {
    Board board(PuzzleKind::Marbles, tilts / 2 + 3, (tilts + 1) / 2 + 3);
    for (const Position at : board.area().positions())
        board.set(at, Cell(Piece::Wall));
    Position at{1, 1};
    board.set(at, Cell(Piece::Red));
    for (int tilt = 1; tilt <= tilts; ++tilt) {
        at = at.neighbour(tilt % 2 == 1 ? Direction::Right : Direction::Down);
        board.set(at, tilt == tilts ? Cell(Piece::Hole) : Cell());
    }
    board.set({board.rows() - 2, 1}, Cell(Piece::Blue));
    return board;
}

std::vector<Board> staircasesPast(const Judge& judge, int tiltsPastTheLimit) {
    if (judge.puzzle != PuzzleKind::Marbles || judge.depthLimit < 4 || judge.depthLimit >= 2 * kMaxSide - 10)
        return {};
    // The winning tilt goes each of the four ways, for it must be the first that the program tries.
    const Board stairs = filledOut(judge, staircaseOf(judge.depthLimit + tiltsPastTheLimit));
    std::vector<Board> boards{stairs, transposed(stairs)};
    for (const Board& board : {stairs, transposed(stairs)})
        boards.push_back(mirroredTopBottom(mirroredLeftRight(board)));
    std::erase_if(boards, [&judge](const Board& board) { return !violationsOf(judge, board).empty(); });
    return boards;
}

std::vector<Board> poolOf(const Judge& judge, Random random) {
    std::vector<Board> boards;
    for (const learn::Mistake& mistake : learn::courseOf(judge.puzzle).mistakes) {
        const Board example = learn::exampleOf(judge.puzzle, mistake);
        for (const Board& turned : {example, transposed(example)})
            for (const Board& mirrored : mirrorsOf(turned))
                boards.push_back(filledOut(judge, mirrored));
    }
    // Mistakes are known only for classic boards. Without those, the pool need only hold the smoke tests.
    const int boardsOfEachKind = judge.takesClassicBoards() ? 200 : 8;
    const int longest = judge.hasLimit() ? std::min(judge.depthLimit, 40) + 2 : 8;
    const int margin = (judge.needsBorder() ? 2 : 0) + static_cast<int>(std::sqrt(fewestPiecesOf(judge).size())) - 1;
    const auto side = [&](int least, int most) {
        return std::min(margin + random.between(least, most), judge.maxSide);
    };
    for (int count = 0; count < boardsOfEachKind; ++count) {
        // One far past the limit tells a limit that is a little off from none at all.
        const int length = count % 50 == 49 ? std::min(2 * longest, longest + 12) : count % (longest + 1);
        const int rows = side(3, 4 + length / 8);
        if (std::optional<Board> board = boardOfLength(judge, {rows, side(4, 5 + length / 8), length}, random))
            boards.push_back(std::move(*board));
        const int narrow = side(2, 5);
        if (std::optional<Board> board = boardOfLength(judge, {narrow, side(3, 6), 1 + count % 4}, random))
            boards.push_back(count % 2 == 0 ? std::move(*board) : transposed(*board));
    }
    std::set<std::vector<std::string>> seen;
    std::erase_if(boards, [&](const Board& board) {
        return !violationsOf(judge, board).empty() || !seen.insert(board.toRows()).second;
    });
    std::ranges::stable_sort(boards, {}, sizeOf);
    return boards;
}

/// One way to write one mistake, and the boards of the pool that it gets wrong.
struct MistakeCoverage {
    const char* id;
    std::vector<bool> isFailedBy;
};

std::vector<MistakeCoverage> coverageOf(const Judge& judge, const std::vector<Board>& pool) {
    if (!judge.takesClassicBoards())
        return {};
    std::vector<learn::Imitator> boards(pool.begin(), pool.end());
    const Variant rightSearch = hypothesisOf(judge, {}).variants.front();
    std::vector<ParsedAnswer> right(boards.size());
    std::ranges::transform(boards, right.begin(),
                           [&](learn::Imitator& board) { return rightSearch.answer(judge, board); });
    std::vector<MistakeCoverage> uncovered;
    for (const Hypothesis& hypothesis : singleHypotheses(judge)) {
        for (const Variant& variant : sampleOfVariants(hypothesis)) {
            MistakeCoverage& coverage = uncovered.emplace_back(MistakeCoverage{hypothesis.mistakes.front()->id});
            for (std::size_t board = 0; board < boards.size(); ++board)
                coverage.isFailedBy.push_back(variant.answer(judge, boards[board]) != right[board]);
        }
    }
    return uncovered;
}

} // namespace

DiagnosticTests::DiagnosticTests(const Judge& judge, std::uint64_t seed) : pool(poolOf(judge, Random(seed, 2))) {
    std::vector<MistakeCoverage> uncovered = coverageOf(judge, pool);
    const auto mistakesFailedBy = [&uncovered](std::size_t board) {
        return std::ranges::count_if(uncovered,
                                     [board](const MistakeCoverage& coverage) { return coverage.isFailedBy[board]; });
    };
    std::map<int, std::size_t> easiestOfLength;
    for (std::size_t board = 0; board < pool.size(); ++board) {
        const SearchResult result = solveFor(judge, pool[board]);
        if (!countsAsSolved(judge, result))
            continue;
        std::size_t& easiest = easiestOfLength.try_emplace(result.cost.depth, board).first->second;
        if (mistakesFailedBy(board) < mistakesFailedBy(easiest))
            easiest = board;
    }
    for (const auto& [length, board] : easiestOfLength)
        if (smokeTests.size() < 3)
            smokeTests.push_back({"easy", {pool[board]}});

    // Greedy set cover: for each mistake that no chosen board fails yet, choose the board that fails it and the most
    // others.
    while (!uncovered.empty()) {
        const MistakeCoverage first = uncovered.front();
        std::optional<std::size_t> best;
        for (std::size_t board = 0; board < pool.size(); ++board)
            if (first.isFailedBy[board] && (!best || mistakesFailedBy(board) > mistakesFailedBy(*best)))
                best = board;
        uncovered.erase(uncovered.begin());
        if (!best)
            continue;
        distinguishingTests.push_back({first.id, {pool[*best]}});
        std::erase_if(uncovered, [&best](const MistakeCoverage& coverage) { return coverage.isFailedBy[*best]; });
    }
    for (const Board& board : staircasesPast(judge, 1))
        distinguishingTests.push_back({"staircase", {board}});
    // Most other mistakes lose the solution of a long board, and only on these do they leave the limit to be seen.
    for (const int tilts : {0, 2})
        std::ranges::copy(staircasesPast(judge, tilts), std::back_inserter(pool));
}

} // namespace tiltbox
