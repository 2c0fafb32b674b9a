// The mistakes that are no way of writing the search, and so belong to no course.
#pragma once

#include "learn/internal/course.h"

#include <QtGlobal>

namespace tiltbox {

inline constexpr learn::Mistake kLayoutMistake{
    "layout", QT_TRANSLATE_NOOP("Learn", "Prints the wrong lines"),
    QT_TRANSLATE_NOOP("Learn", "The output does not have the lines that the judge wants."),
    QT_TRANSLATE_NOOP("Learn",
                      "Print the heading, then the answer on the next line, and then exactly one empty line.")};

inline constexpr learn::Mistake kOtherProblemMistake{
    "other-problem", QT_TRANSLATE_NOOP("Learn", "Answers another problem"),
    QT_TRANSLATE_NOOP("Learn", "The program answers another problem."),
    QT_TRANSLATE_NOOP("Learn", "Choose the problem that the program was written for.")};

} // namespace tiltbox
