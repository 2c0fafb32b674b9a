// The mistakes that a report can name, but that no course teaches.
#pragma once

#include "learn/internal/course.h"

#include <QtGlobal>

namespace tiltbox {

inline constexpr learn::Mistake kLayoutMistake{
    "layout", QT_TRANSLATE_NOOP("Learn", "Prints the wrong lines"),
    QT_TRANSLATE_NOOP("Learn", "The output does not have the lines that the judge wants."),
    QT_TRANSLATE_NOOP("Learn",
                      "Print the heading, then the answer on the next line, and then exactly one empty line.")};

inline constexpr learn::Mistake kMisspeltMistake{
    "misspelt-impossible", QT_TRANSLATE_NOOP("Learn", "Misspells “Impossible.”"),
    QT_TRANSLATE_NOOP("Learn", "The answer for no solution is spelt wrongly."),
    QT_TRANSLATE_NOOP("Learn", "Print “Impossible.”, with a capital I, two s and a full stop.")};

inline constexpr learn::Mistake kOtherProblemMistake{
    "other-problem", QT_TRANSLATE_NOOP("Learn", "Answers another problem"),
    QT_TRANSLATE_NOOP("Learn", "The program answers another problem."),
    QT_TRANSLATE_NOOP("Learn", "Choose the problem that the program was written for.")};

inline constexpr learn::Mistake kSilentMistake{
    "silent-without-solution", QT_TRANSLATE_NOOP("Learn", "Silent where there is no solution"),
    QT_TRANSLATE_NOOP("Learn", "Where it finds no solution, the program prints nothing."),
    QT_TRANSLATE_NOOP("Learn", "Print the answer for no solution after the loop too, when the queue has run empty.")};

inline constexpr learn::Mistake kSameAnswerMistake{
    "always-the-same", QT_TRANSLATE_NOOP("Learn", "Always gives one answer"),
    QT_TRANSLATE_NOOP("Learn", "The program gives the same answer to every board."),
    QT_TRANSLATE_NOOP("Learn",
                      "Print the board and the start after reading them, and the first states of the search.")};

inline constexpr learn::Mistake kOutOfBoundsMistake{
    "out-of-bounds", QT_TRANSLATE_NOOP("Learn", "Indexes out of bounds"),
    QT_TRANSLATE_NOOP("Learn", "The program indexes outside an array."),
    QT_TRANSLATE_NOOP(
        "Learn",
        "Check the array's size, and that rows and columns are not swapped. Test an index before you use it.")};

inline constexpr learn::Mistake kEndlessLoopMistake{
    "endless-loop", QT_TRANSLATE_NOOP("Learn", "Never leaves a loop"),
    QT_TRANSLATE_NOOP("Learn", "The program never leaves a loop."),
    QT_TRANSLATE_NOOP("Learn",
                      "Make sure that each round moves on, and that every case reaches the condition that ends it.")};

// These can be imitated. Which directions or edges they are about is a matter of their variants.
inline constexpr learn::Mistake kDirectionMissingMistake{
    "direction-missing",
    QT_TRANSLATE_NOOP("Learn", "Leaves out a direction"),
    QT_TRANSLATE_NOOP("Learn", "A direction is never tried."),
    QT_TRANSLATE_NOOP("Learn", "Check the table of the four directions, and the bounds of the loop over it."),
    learn::Line::EachMove,
    nullptr,
    [](learn::Method& method) { method.rules.skippedDirections = 1; }};

inline constexpr learn::Mistake kEdgeSkippedMistake{
    "edge-skipped",
    QT_TRANSLATE_NOOP("Learn", "Skips an edge of the board"),
    QT_TRANSLATE_NOOP("Learn", "A row or column at the edge is never entered."),
    QT_TRANSLATE_NOOP("Learn", "Check the comparisons with 0 and with the size of the board."),
    learn::Line::Read,
    nullptr,
    [](learn::Method& method) { method.rules.skippedEdges = 1; }};

inline constexpr learn::Mistake kBlueIgnoredMistake{
    "blue-ignored",
    QT_TRANSLATE_NOOP("Learn", "Rolls red alone"),
    QT_TRANSLATE_NOOP("Learn", "Red rolls alone, so blue makes no difference."),
    QT_TRANSLATE_NOOP("Learn", "Roll blue in every tilt too, and skip the tilt if it drops."),
    learn::Line::Move,
    nullptr,
    [](learn::Method& method) { method.rules.ignoresBlue = true; }};

inline constexpr learn::Mistake kBlueDropIgnoredMistake{
    "blue-drop-ignored",
    QT_TRANSLATE_NOOP("Learn", "Goes on after blue has dropped"),
    QT_TRANSLATE_NOOP("Learn", "The search goes on after blue has dropped, and blue rolls out of the hole again."),
    QT_TRANSLATE_NOOP("Learn", "Skip every tilt that drops blue, whether red drops or not."),
    learn::Line::Move,
    nullptr,
    [](learn::Method& method) { method.rules.blueLeavesHole = true; }};

inline constexpr learn::Mistake kThroughBoxMistake{
    "walks-through-box",
    QT_TRANSLATE_NOOP("Learn", "Walks through the box"),
    QT_TRANSLATE_NOOP("Learn", "The player walks through the box."),
    QT_TRANSLATE_NOOP("Learn", "While the player walks, treat the box's present cell as a wall."),
    learn::Line::Move,
    nullptr,
    [](learn::Method& method) { method.rules.walksThroughBox = true; }};

} // namespace tiltbox
