#include "judge/traps.h"

#include "board/transform.h"
#include "design/internal/annealer.h"
#include "design/random_board.h"
#include "judge/internal/shrinker.h"
#include "judge/internal/trap_kinds.h"
#include "puzzle/puzzle.h"

#include <algorithm>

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
    Annealer annealer(board, {freeAreaOf(judge.puzzle, board.rows(), board.columns()), length}, Random(random.next()),
                      {});
    for (int step = 0; step < 60 * length && annealer.design().cost.value_or(Cost()).depth != length; ++step)
        annealer.step(Annealer::kUnit / 2);
    return annealer.design().board;
}

/// The kind with its sizes moved into the judge's range, and with no more boards than one input may hold.
TrapKind fittedTo(const Judge& judge, TrapKind kind) {
    for (int* side : {&kind.rows.first, &kind.rows.second, &kind.columns.first, &kind.columns.second})
        *side = std::clamp(*side, judge.minSide, judge.maxSide);
    kind.boardsPerInput = judge.takesManyBoards() ? kind.boardsPerInput : 1;
    return kind;
}

std::optional<Board> boardFor(const Judge& judge, const TrapKind& usualKind, Random& random, bool keepSmall) {
    const TrapKind kind = fittedTo(judge, usualKind);
    // Every kind has boards of its own sizes. Of other sizes it may have none, so there the search has to end.
    const bool mayHaveNone = kind.rows != usualKind.rows || kind.columns != usualKind.columns;
    const int mostTries = kind.length.second == 0 ? 2000 : 20;
    const auto isTrap = [&](const Board& board) {
        const SearchResult result = solve(board);
        const bool hasLength =
            kind.length.second == 0 ||
            (result.isSolved() && result.cost.depth >= kind.length.first && result.cost.depth <= kind.length.second);
        return hasLength && violationsOf(judge, board).empty() && kind.holds(board, result);
    };
    Board board = candidateFor(judge, kind, random);
    for (int tries = 1; !isTrap(board); ++tries) {
        if (mayHaveNone && tries == mostTries)
            return std::nullopt;
        board = candidateFor(judge, kind, random);
    }
    // Shrinking here costs solves; shrinking a failure later costs runs of a program that may be slow.
    return keepSmall && kind.shrinks ? shrunk(judge, board, isTrap, [] { return false; }) : board;
}

bool hasRoomForABoard(const Judge& judge) {
    const int side = std::min(judge.maxSide, kMaxSide);
    if (side < std::max(1, judge.minSide))
        return false;
    const Area free = freeAreaOf(judge.puzzle, side, side);
    const Board blank = puzzleOf(judge.puzzle).blankBoard(side, side);
    return free.rows * free.columns >= 3 && (hasBorder(blank) || !judge.needsBorder());
}

} // namespace

int TrapSeries::kindCount() const {
    return static_cast<int>(trapKindsOf(m_judge.puzzle).size());
}

TrapInput TrapSeries::next() {
    m_isGivenUp.resize(kindCount());
    while (hasRoomForABoard(m_judge) && std::ranges::count(m_isGivenUp, false) > 0) {
        const int index = m_count % kindCount();
        const bool keepSmall = m_count / kindCount() % 2 == 0;
        ++m_count;
        const TrapKind& kind = trapKindsOf(m_judge.puzzle)[index];
        TrapInput input{kind.name, {}};
        while (!m_isGivenUp[index] && std::ssize(input.boards) < fittedTo(m_judge, kind).boardsPerInput) {
            if (std::optional<Board> board = boardFor(m_judge, kind, m_random, keepSmall))
                input.boards.push_back(std::move(*board));
            else
                m_isGivenUp[index] = true;
        }
        if (!input.boards.empty())
            return input;
    }
    throw ProblemError(makeProblem(ProblemCode::NoRoom, m_judge.maxSide, m_judge.maxSide));
}

} // namespace tiltbox
