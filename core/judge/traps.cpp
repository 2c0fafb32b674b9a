#include "judge/traps.h"

#include "board/transform.h"
#include "design/internal/annealer.h"
#include "design/random_board.h"
#include "judge/internal/shrinker.h"
#include "judge/internal/trap_kinds.h"
#include "puzzle/puzzle.h"

namespace tiltbox {
namespace {

Board randomBoardFor(const Judge& judge, const TrapKind& kind, Random& random) {
    for (;;) {
        int rows = random.between(kind.rows.first, kind.rows.second);
        int columns = random.between(kind.columns.first, kind.columns.second);
        if (random.percent(50))
            std::swap(rows, columns);
        const Area free = freeAreaOf(judge.puzzle, rows, columns);
        if (free.rows * free.columns >= 3)
            return randomClassicBoard(random, judge.puzzle, rows, columns, random.between(0, kind.mostWallPercent));
    }
}

Board candidateFor(const Judge& judge, const TrapKind& kind, Random& random) {
    Board board = randomBoardFor(judge, kind, random);
    if (kind.length.second == 0)
        return board;
    const int length = random.between(kind.length.first, kind.length.second);
    Annealer annealer(board, freeAreaOf(judge.puzzle, board.rows(), board.columns()), Random(random.next()), length,
                      {});
    for (int step = 0; step < 60 * length && annealer.cost().value_or(Cost()).depth != length; ++step)
        annealer.step(Annealer::kUnit / 2);
    return annealer.board();
}

Board boardFor(const Judge& judge, const TrapKind& kind, Random& random, bool keepSmall) {
    const auto isTrap = [&](const Board& board) {
        const SearchResult result = solve(board);
        const bool hasLength =
            kind.length.second == 0 ||
            (result.isSolved() && result.cost.depth >= kind.length.first && result.cost.depth <= kind.length.second);
        return hasLength && violationsOf(judge, board).empty() && kind.holds(board, result);
    };
    Board board = candidateFor(judge, kind, random);
    while (!isTrap(board))
        board = candidateFor(judge, kind, random);
    // Shrinking here costs solves; shrinking a failure later costs runs of a program that may be slow.
    return keepSmall && kind.shrinks ? shrunk(judge, board, isTrap, [] { return false; }) : board;
}

} // namespace

int TrapSeries::kindCount() const {
    return static_cast<int>(trapKindsOf(m_judge.puzzle).size());
}

TrapInput TrapSeries::next() {
    const TrapKind& kind = trapKindsOf(m_judge.puzzle)[m_count % kindCount()];
    const bool keepSmall = m_count / kindCount() % 2 == 0;
    ++m_count;
    TrapInput input{kind.name, {}};
    for (int board = 0; board < kind.boardsPerInput; ++board)
        input.boards.push_back(boardFor(m_judge, kind, m_random, keepSmall));
    return input;
}

} // namespace tiltbox
