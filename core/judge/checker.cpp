#include "judge/checker.h"

#include "judge/internal/problem/answer_check.h"

namespace tiltbox {

Judgement checkOutput(const Judge& judge, std::span<const Board> boards, const QByteArray& output,
                      const SearchOptions& options) {
    return checkAnswers(judge, boards, output,
                        [&](const Board& board, int number) { return rightAnswerTo(judge, board, number, options); });
}

} // namespace tiltbox
