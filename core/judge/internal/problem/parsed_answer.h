// A program's answer for each board, right or wrong, in a form that can be compared with others.
#pragma once

#include "judge/judge.h"

#include <QByteArray>

namespace tiltbox {

struct ParsedAnswer {
    /// Nothing for no solution. Where no path is printed, its moves are its depth; and a yes has a depth of 1.
    std::optional<Cost> cost;
    /// Whether it came with a path that does not win at that cost.
    bool hasBadPath = false;
    /// As it was printed. Answers are equal whatever it is.
    Path path;

    bool operator==(const ParsedAnswer& other) const { return cost == other.cost && hasBadPath == other.hasBadPath; }
};

/// The right answer for a board whose best solution within the judge's limit has this cost.
ParsedAnswer answerWithCost(const Judge& judge, std::optional<Cost> cost);
/// One for each board, as far as the output can be read.
std::vector<ParsedAnswer> readAnswers(const Judge& judge, std::span<const Board> boards, const QByteArray& output);

/// The output with "no solution" in place of each answer that is left out.
QByteArray withSilenceFilledIn(const Judge& judge, const QByteArray& output);

/// The output with "Impossible." in place of each other spelling of it.
QByteArray withSpellingMended(const Judge& judge, const QByteArray& output);

/// Where the answer stands among other text.
enum class AnswerPlace : std::uint8_t { Last, First };
/// The output with everything else left out.
QByteArray withoutExtraText(const Judge& judge, const QByteArray& output, AnswerPlace place);

} // namespace tiltbox
