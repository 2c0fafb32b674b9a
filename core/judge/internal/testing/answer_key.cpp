#include "judge/internal/testing/answer_key.h"

#include "judge/internal/problem/answer_check.h"

namespace tiltbox {

RightAnswer AnswerKey::answerTo(const Board& board, int number) {
    std::vector<std::string> rows = board.toRows();
    std::unique_lock lock(m_mutex);
    if (const auto known = m_answerOfRows.find(rows); known != m_answerOfRows.end())
        return known->second;
    lock.unlock();
    RightAnswer answer = rightAnswerTo(m_judge, board, number, {.cancelled = m_cancelled});
    lock.lock();
    return m_answerOfRows.try_emplace(std::move(rows), std::move(answer)).first->second;
}

QByteArray AnswerKey::outputFor(std::span<const Board> boards) {
    std::string output;
    for (int number = 1; number <= std::ssize(boards); ++number)
        output += outputOf(m_judge, answerTo(boards[number - 1], number), number);
    return QByteArray::fromStdString(output);
}

Judgement AnswerKey::check(std::span<const Board> boards, const QByteArray& output) {
    return checkAnswers(m_judge, boards, output,
                        [this](const Board& board, int number) { return answerTo(board, number); });
}

} // namespace tiltbox
