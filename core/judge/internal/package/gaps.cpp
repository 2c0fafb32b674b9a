#include "judge/internal/package/gaps.h"

#include "judge/internal/boards/plain_search_cost.h"
#include "judge/internal/testing/known_mistakes.h"
#include "messages/messages.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QStringList>

#include <set>

namespace tiltbox {

std::vector<Problem> gapsIn(const Judge& judge, std::span<const TrapInput> inputs) {
    constexpr Limits kLimits{.work = 6'600'000};
    std::vector<Problem> gaps;
    std::vector<Board> boards;
    std::set<int> lengths;
    for (const TrapInput& input : inputs) {
        if (!std::ranges::all_of(input.boards,
                                 [&judge](const Board& board) { return isEasyForPlainSearch(judge, board); }))
            gaps.push_back(makeProblem(ProblemCode::TestOutOfReach, &input - inputs.data() + 1));
        for (const Board& board : input.boards) {
            boards.push_back(board);
            if (const SearchResult result = judge.hasLimit() ? solve(board, {kLimits}) : SearchResult();
                result.isSolved())
                lengths.insert(result.cost.depth);
        }
    }

    QStringList passing;
    for (const learn::Mistake* mistake : mistakesThatPass(judge, inputs))
        passing << learn::inUsersLanguage(mistake->name);
    if (!passing.isEmpty())
        gaps.push_back(makeProblem(ProblemCode::MistakesPass, passing.join(u"; ").toStdString()));
    if (!judge.takesClassicBoards())
        gaps.push_back(makeProblem(ProblemCode::MistakesUnknown));
    for (const int past : {0, 1})
        if (judge.hasLimit() && !lengths.contains(judge.depthLimit + past))
            gaps.push_back(makeProblem(ProblemCode::NoTestOfLength,
                                       describeDepth(judge.puzzle, judge.depthLimit + past).toStdString()));
    const auto noBoardHas = [&boards](auto holds) { return std::ranges::none_of(boards, holds); };
    if (noBoardHas([&judge](const Board& board) { return std::min(board.rows(), board.columns()) == judge.maxSide; }))
        gaps.push_back(makeProblem(ProblemCode::NoTestOfSize, judge.maxSide));
    const std::span<const CountedPiece> countedPieces = factsOf(judge.puzzle).countedPieces;
    for (std::size_t index = 0; index < countedPieces.size(); ++index)
        if (noBoardHas([&](const Board& board) {
                return board.count(countedPieces[index].piece) == judge.pieces[index].most;
            }))
            gaps.push_back(makeProblem(ProblemCode::NoTestOfPieces, judge.pieces[index].most, countedPieces[index].id));
    return gaps;
}

} // namespace tiltbox
