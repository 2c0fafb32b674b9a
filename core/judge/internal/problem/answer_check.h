// Compares a program's output with the right answers, wherever those come from.
#pragma once

#include "judge/checker.h"
#include "judge/internal/problem/right_answer.h"

#include <functional>

namespace tiltbox {

/// It is given a board and its number, and is asked only as far as the first fault.
using AnswerSource = std::function<RightAnswer(const Board&, int)>;

/// The layout counts last, so that it is the fault only of an output whose answers are all right.
Judgement checkAnswers(const Judge& judge, std::span<const Board> boards, const QByteArray& output,
                       const AnswerSource& answerTo);
/// The first fault in the lines of an output of mazes, which must have exactly one empty line between them.
std::optional<Judgement> checkLayout(const Judge& judge, const QByteArray& output);
bool isAboutLayout(const Judgement& judgement);

} // namespace tiltbox
