#include "judge/internal/diagnosis/clues.h"

#include "judge/internal/diagnosis/survey.h"
#include "puzzle/puzzle.h"

#include <algorithm>

namespace tiltbox {
namespace {

std::optional<Symmetry> passingSymmetryOf(ObservedProgram& program, const Board& board) {
    const std::vector<Board> boards = symmetriesOf(board);
    program.attemptEach(std::span(boards).subspan(1));
    for (std::size_t index = 1; index < boards.size(); ++index)
        if (const Observation* seen = program.observationOf(boards[index]);
            seen && seen->kind == Observation::Kind::Right)
            return static_cast<Symmetry>(index);
    return std::nullopt;
}

/// The board with the piece on other cells: one for each right answer other than the board's own.
std::vector<Board> withPieceMoved(ObservedProgram& program, const Board& board, Piece piece) {
    const auto rightAnswerTo = [&program](const Board& any) {
        const RightAnswer right = program.runner().answers().answerTo(any);
        return answerWithCost(program.judge(), right ? std::optional(right->cost) : std::nullopt).cost;
    };
    std::set answers{rightAnswerTo(board)};
    std::vector<Board> boards;
    for (const Position at : board.area().positions()) {
        Board moved = board;
        moved.set(board.find(piece).front(), Cell());
        moved.set(at, Cell(piece));
        if (board.at(at).isFloor() && boards.size() < 2 && answers.insert(rightAnswerTo(moved)).second)
            boards.push_back(std::move(moved));
    }
    return boards;
}

bool ignores(ObservedProgram& program, std::span<const Board> pool, Piece piece) {
    constexpr int kEnoughBoards = 8;
    int shown = 0;
    // From all over the pool, which is in order of size.
    for (std::size_t index = 0; index < pool.size() && shown < kEnoughBoards; index += 7) {
        if (!puzzleOf(pool[index]).isClassic(pool[index]))
            continue;
        std::vector<Board> boards = withPieceMoved(program, pool[index], piece);
        if (boards.empty())
            continue;
        boards.push_back(pool[index]);
        program.attemptEach(boards);
        const Observation* first = program.observationOf(pool[index]);
        for (const Board& board : boards)
            if (const Observation* seen = program.observationOf(board);
                !first || !seen || seen->kind > Observation::Kind::Wrong || seen->answer.cost != first->answer.cost)
                return false;
        // A program that finds no solution would seem to ignore every piece.
        shown += first->answer.cost ? 1 : 0;
    }
    return shown == kEnoughBoards;
}

std::optional<int> longestFoundBy(ObservedProgram& program) {
    int longest = 0;
    for (const Observation& seen : program.observations())
        if (seen.kind == Observation::Kind::Right && seen.best)
            longest = std::max(longest, seen.best->depth);
    const bool failsOnlyLonger = std::ranges::all_of(program.observations(), [longest](const Observation& seen) {
        return seen.kind == Observation::Kind::Right || (seen.best && seen.best->depth > longest);
    });
    return longest > 0 && failsOnlyLonger ? std::optional(longest) : std::nullopt;
}

} // namespace

Clues cluesTo(ObservedProgram& program, std::span<const Board> pool, const Trial& failure) {
    const auto pattern = [&program] {
        return program.keepsState() ? Pattern::KeepsState : patternOf(program.judge(), program.observations());
    };
    Clues clues{pattern()};
    // Nobody can say which of several boards a run has crashed on.
    const bool isEachFailureKnown = std::ranges::none_of(program.evidence(), [](const Observation* seen) {
        return seen->kind > Observation::Kind::Wrong && !seen->isFirst;
    });
    if (givesOneAnswer(clues.pattern) || !isEachFailureKnown || isOverALimit(failure) ||
        program.count(Observation::Kind::Right) == program.count())
        return clues;

    if (failure.boards.size() == 1)
        clues.passingSymmetry = passingSymmetryOf(program, failure.boards.front());
    for (const Piece piece : puzzleOf(program.judge().puzzle).classicPieces())
        if (!clues.ignoredPiece && ignores(program, pool, piece))
            clues.ignoredPiece = piece;
    clues.condition = conditionOfFailures(program, pool);
    clues.pattern = pattern();
    if (clues.pattern == Pattern::OnlyMissesSolutions)
        clues.longestFound = longestFoundBy(program);
    return clues;
}

} // namespace tiltbox
