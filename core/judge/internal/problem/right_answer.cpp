#include "judge/internal/problem/right_answer.h"

#include "puzzle/puzzle.h"

namespace tiltbox {

Demand demandOf(const Judge& judge, const Board& board) {
    if (judge.printsPath() || puzzleOf(board).isClassic(board))
        return Demand::Optimal;
    return judge.form == AnswerForm::YesOrNo && !judge.hasLimit() ? Demand::AnySolution : Demand::LeastDepth;
}

RightAnswer rightAnswerIn(const Judge& judge, const SearchResult& result) {
    return countsAsSolved(judge, result) ? RightAnswer({result.bestPath(), result.bestCost()}) : std::nullopt;
}

RightAnswer rightAnswerTo(const Judge& judge, const Board& board, int number, SearchOptions options) {
    options.demand = demandOf(judge, board);
    return rightAnswerIn(judge, settle(judge, board, number, options));
}

std::string outputOf(const Judge& judge, const RightAnswer& answer, int number) {
    const std::string path = answer ? puzzleOf(judge.puzzle).lettersOf(answer->path) : "Impossible.";
    switch (judge.form) {
    case AnswerForm::YesOrNo: return answer ? "1\n" : "0\n";
    case AnswerForm::MazePath: return "Maze #" + std::to_string(number) + '\n' + path + "\n\n";
    case AnswerForm::Length:
    case AnswerForm::LengthAndPath: break;
    }
    if (!answer)
        return "-1\n";
    return std::to_string(answer->cost.depth) + '\n' + (judge.printsPath() ? path + '\n' : "");
}

} // namespace tiltbox
