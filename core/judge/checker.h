// Judging a program's output. Paths are replayed, so any optimal one is accepted. White space is free, but for the
// lines of "Maze #k".
#pragma once

#include "judge/judge.h"

#include <QByteArray>

namespace tiltbox {

enum class Verdict : std::uint8_t { Accepted, WrongAnswer, Unreadable, RunFailed };

struct Judgement {
    Verdict verdict = Verdict::Accepted;
    /// What is wrong. Its `board` names the board, for a judge that takes many.
    std::optional<Problem> problem;
    /// The board that it is about, and the path that the output gave for it.
    int boardIndex = 0;
    std::optional<Path> path;
};

/// Throws `ProblemError` if a board is one that the judge has no answer for.
Judgement checkOutput(const Judge& judge, std::span<const Board> boards, const QByteArray& output,
                      const SearchOptions& options = {});

} // namespace tiltbox
