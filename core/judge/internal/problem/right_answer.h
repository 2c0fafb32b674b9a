// A board's answer, found with no more search than the judge's output needs.
#pragma once

#include "judge/judge.h"

namespace tiltbox {

/// Nothing if the board has no solution within the judge's limit. With one of each piece the solution is optimal, and
/// with more it is optimal in all that the judge prints.
using RightAnswer = std::optional<Solution>;

/// What is enough of a search. Proving the moves of several boxes can take far longer than proving their pushes.
Demand demandOf(const Judge& judge, const Board& board);
/// Of a result that settles the judge's output.
RightAnswer rightAnswerIn(const Judge& judge, const SearchResult& result);
/// Throws `ProblemError`, which names board `number`, if there is none within the limits.
RightAnswer rightAnswerTo(const Judge& judge, const Board& board, int number, SearchOptions options = {});
/// What the judge prints for board `number` of an input.
std::string outputOf(const Judge& judge, const RightAnswer& answer, int number);

} // namespace tiltbox
