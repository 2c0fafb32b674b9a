// What a recorded search does, in sentences. Coordinates count from `origin`.
#pragma once

#include "learn/internal/comparison.h"

#include <QString>

namespace tiltbox::gui {

/// Past the search's end it says how it ended.
QString stepInWords(const learn::RecordedSearch& search, int step, int origin);
/// What the program would answer: "5 tilts", "no solution".
QString answerInWords(const learn::RecordedSearch& search);
/// The answer and the count of states.
QString outcomeInWords(const learn::RecordedSearch& search);
/// What the wrong search drops, or goes on with, at that step.
QString differenceInWords(const learn::Difference& firstDifference, const learn::RecordedSearch& wrong, int origin);

} // namespace tiltbox::gui
