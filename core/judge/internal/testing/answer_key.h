// The right answers of one judge. Each board is solved once, however many programs are run on it.
#pragma once

#include "judge/checker.h"
#include "judge/internal/problem/right_answer.h"

#include <map>
#include <mutex>

namespace tiltbox {

/// Any thread may use it. All of it throws `ProblemError` if a board has no answer within the limits, or on a cancel.
class AnswerKey {
public:
    explicit AnswerKey(const Judge& judge, CancelCheck cancelled = {})
        : m_judge(judge), m_cancelled(std::move(cancelled)) {}

    const Judge& judge() const { return m_judge; }
    /// `number` names the board in an error.
    RightAnswer answerTo(const Board& board, int number = 1);
    QByteArray outputFor(std::span<const Board> boards);
    Judgement check(std::span<const Board> boards, const QByteArray& output);

private:
    const Judge& m_judge;
    CancelCheck m_cancelled;
    std::mutex m_mutex;
    std::map<std::vector<std::string>, RightAnswer> m_answerOfRows;
};

} // namespace tiltbox
