// The lines and the mistakes that several courses have.
#pragma once

#include "learn/internal/algorithms.h"

namespace tiltbox::learn {

inline constexpr CodeLine kStartLine{Line::Start, 0, QT_TRANSLATE_NOOP("Learn", "%2 = [start]; seen = {start}")};
inline constexpr CodeLine kLoopLine{Line::Loop, 0, QT_TRANSLATE_NOOP("Learn", "while the %2 is not empty:")};
inline constexpr CodeLine kEachMoveLine{Line::EachMove, 1, QT_TRANSLATE_NOOP("Learn", "for each of ↑ ↓ ← →:")};
inline constexpr CodeLine kQueueLine{Line::Queue, 2, QT_TRANSLATE_NOOP("Learn", "add it to seen and to the %2")};

constexpr Mistake noVisited(const char* example) {
    return {"no-visited",
            QT_TRANSLATE_NOOP("Learn", "Remembers nothing"),
            QT_TRANSLATE_NOOP("Learn", "There is no visited set, so the same states are searched again and again."),
            QT_TRANSLATE_NOOP("Learn", "Keep a set of the states that were queued, and queue each only once."),
            Line::Seen,
            QT_TRANSLATE_NOOP("Learn", "(seen is never looked at)"),
            [](Method& method) { method.visited = Visited::Nothing; },
            example};
}

constexpr Mistake extraOutput(const char* example) {
    return {"extra-output",
            QT_TRANSLATE_NOOP("Learn", "Prints more than the answer"),
            QT_TRANSLATE_NOOP("Learn",
                              "The program prints more than the answer, such as a prompt or a line for debugging."),
            QT_TRANSLATE_NOOP("Learn", "Print the answer and nothing else."),
            Line::Win,
            QT_TRANSLATE_NOOP("Learn", "if it wins: print \"Answer:\" and the answer"),
            [](Method& method) { method.output = Output::MoreThanTheAnswer; },
            example};
}

constexpr Mistake readsAFile(const char* example) {
    return {"reads-a-file",
            QT_TRANSLATE_NOOP("Learn", "Reads a file"),
            QT_TRANSLATE_NOOP("Learn", "The program opens a file, such as input.txt, which the judge does not have."),
            QT_TRANSLATE_NOOP("Learn", "Read standard input, and remove the line that opens the file."),
            Line::Read,
            QT_TRANSLATE_NOOP("Learn", "read the board from input.txt"),
            [](Method& method) { method.readsInput = false; },
            example};
}

constexpr Mistake noOutput(const char* example) {
    return {"no-output",
            QT_TRANSLATE_NOOP("Learn", "Prints nothing"),
            QT_TRANSLATE_NOOP("Learn", "The program prints nothing."),
            QT_TRANSLATE_NOOP("Learn", "Print the answer to standard output."),
            Line::Win,
            QT_TRANSLATE_NOOP("Learn", "if it wins: stop"),
            [](Method& method) { method.output = Output::Nothing; },
            example};
}

} // namespace tiltbox::learn
