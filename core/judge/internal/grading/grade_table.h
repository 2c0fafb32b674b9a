// A class's grades as a table, in the user's language.
#pragma once

#include "judge/internal/grading/grading.h"

namespace tiltbox {

/// Name, verdict, passed, tests, seconds, MiB, mistake.
QStringList gradeHeadings();
QStringList cellsOf(const Grade& grade);
/// "Remembers red alone: 4", the commonest first.
QStringList mistakeCountsOf(std::span<const Grade> grades);
/// "These files are no source, and were not graded: kim.zip". Empty if there are none.
QString remarkOnPassedOver(const QStringList& names);
/// Excel opens it as UTF-8, and takes no cell for a formula. Each row ends with the report's message and its failing
/// board.
QByteArray csvOf(const Judge& judge, std::span<const Grade> grades);

} // namespace tiltbox
