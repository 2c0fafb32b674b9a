#include "judge/internal/testing/known_mistakes.h"

#include "judge/internal/boards/board_maker.h"
#include "judge/internal/boards/shrinker.h"
#include "judge/internal/testing/fixed_tests.h"
#include "puzzle/puzzle.h"

namespace tiltbox {
namespace {

/// Classic boards, each with its right answer.
class SolvedBoards {
public:
    explicit SolvedBoards(const Judge& judge) : m_judge(judge) {}

    void add(const Board& board) {
        if (!puzzleOf(board).isClassic(board))
            return;
        const SearchResult result = solveFor(m_judge, board);
        m_boards.emplace_back(
            board,
            answerWithCost(m_judge, countsAsSolved(m_judge, result) ? std::optional(result.cost) : std::nullopt));
    }

    /// The first board that such a program gets wrong. Null if there is none.
    const Board* firstThatFails(const Variant& variant) {
        for (auto& [board, right] : m_boards)
            if (variant.answer(m_judge, board) != right)
                return &board.board();
        return nullptr;
    }

private:
    const Judge& m_judge;
    std::vector<std::pair<learn::Imitator, ParsedAnswer>> m_boards;
};

/// A judge that asks only for yes or no hides a solution that is too long, unless the optimum is just at its limit.
std::optional<Board> failingBoardAtTheLimit(const Judge& judge, const Variant& variant, Random random,
                                            const CancelCheck& cancelled) {
    constexpr int kMaxTries = 400;
    const int side = std::min(judge.maxSide, 6 + judge.depthLimit / 4);
    for (int tries = 0; tries < kMaxTries && !isCancelled(cancelled); ++tries) {
        SolvedBoards one(judge);
        if (const std::optional<MadeBoard> made =
                tryToMakeBoard(judge, {side, side, judge.depthLimit}, random, cancelled))
            one.add(made->board);
        if (const Board* board = one.firstThatFails(variant))
            return *board;
    }
    return std::nullopt;
}

} // namespace

std::vector<TrapInput> testsOfKnownMistakes(const Judge& judge, std::uint64_t seed, const CancelCheck& cancelled) {
    const DiagnosticTests& diagnosticTests = diagnosticTestsOf(judge, seed);
    std::vector<TrapInput> tests = diagnosticTests.distinguishingTests;
    SolvedBoards chosen(judge);
    for (const TrapInput& test : tests)
        chosen.add(test.boards.front());
    // Longer boards take too long to find.
    constexpr int kLongestAimedAt = 40;
    if (judge.form == AnswerForm::YesOrNo && judge.depthLimit <= kLongestAimedAt) {
        for (const Hypothesis& hypothesis : singleHypotheses(judge)) {
            const Variant& variant = hypothesis.variants.front();
            if (chosen.firstThatFails(variant))
                continue;
            if (const std::optional<Board> board = failingBoardAtTheLimit(judge, variant, Random(seed, 4), cancelled)) {
                tests.push_back({hypothesis.mistakes.front()->id, {*board}});
                chosen.add(*board);
            }
        }
    }
    SolvedBoards pool(judge);
    for (const Board& board : diagnosticTests.pool)
        pool.add(board);

    // One mistake can hide another on the very boards that were chosen for it.
    for (const Hypothesis& hypothesis : pairedHypotheses(judge)) {
        for (const Variant& variant : sampleOfVariants(hypothesis)) {
            if (isCancelled(cancelled))
                return tests;
            if (const Board* board = chosen.firstThatFails(variant) ? nullptr : pool.firstThatFails(variant)) {
                tests.push_back({"two-mistakes", {*board}});
                chosen.add(*board);
            }
        }
    }
    return tests;
}

Mistakes mistakesThatPass(const Judge& judge, std::span<const TrapInput> inputs) {
    std::vector<Board> boards;
    for (const TrapInput& input : inputs)
        std::ranges::copy(input.boards, std::back_inserter(boards));
    std::ranges::stable_sort(boards, {}, sizeOf);
    SolvedBoards tests(judge);
    for (const Board& board : boards)
        tests.add(board);
    Mistakes passing;
    for (const Hypothesis& hypothesis : singleHypotheses(judge))
        if (!tests.firstThatFails(hypothesis.variants.front()))
            passing.push_back(hypothesis.mistakes.front());
    return passing;
}

} // namespace tiltbox
