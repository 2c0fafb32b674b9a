// What is taught of each puzzle and of a plain maze: its search in pseudocode, the algorithms that can order that
// search, and the mistakes that people make in it.
// Texts are in English, marked for translation; `inUsersLanguage` translates them.
#pragma once

#include "board/board.h"
#include "learn/internal/recorded_search.h"

#include <QString>

#include <span>
#include <string_view>

namespace tiltbox::learn {

/// The lines of the pseudocode, by what they do. A puzzle has those that it needs.
enum class Line : std::uint8_t {
    Read,
    Start,
    Loop,
    Take,
    Win,
    Limit,
    EachMove,
    Move,
    Lose,
    Separate,
    Meet,
    Seen,
    Replace,
    Queue,
    Fail
};

struct CodeLine {
    Line line;
    int indent;
    /// %1 stands for the limit, and %2 for the queue's own name. Null where it is the algorithm's to word.
    const char* text = nullptr;
};

struct Algorithm {
    /// Its name on the command line and in files.
    const char* id;
    /// For a list, and inside a sentence.
    const char* name;
    const char* shortName;
    QueueOrder order;
    bool isBidirectional;
    /// The lines that it words in its own way. One with no text is left out.
    std::span<const CodeLine> code;

    Method method() const { return {.order = order, .isBidirectional = isBidirectional}; }
    /// Whether a state that is in the queue can be found again at less cost.
    bool findsCheaperWays() const { return order != QueueOrder::Oldest && order != QueueOrder::Newest; }
};

struct Mistake {
    /// Its name on the command line and in JSON.
    const char* id;
    /// A few words, for a list.
    const char* name;
    /// What the program does, and what it should do.
    const char* sentence;
    const char* fix;
    /// The line that it changes, and what that becomes. A mistake of no course may lack what follows.
    Line line;
    const char* wrongLine;
    void (*change)(Method& method);
    /// A small board of the usual judge on which it shows, as rows separated by spaces.
    const char* example;
};

struct Course {
    std::span<const CodeLine> code;
    std::span<const Mistake> mistakes;
    /// The first is the usual one, which the mistakes are made in.
    std::span<const Algorithm* const> algorithms;
    /// The line that skips a seen state, for an algorithm that finds cheaper ways.
    const char* seenAsCheaply;
    /// What the h of A* is, in one sentence.
    const char* heuristic;
};

const Course& marbleCourse();
const Course& boxCourse();
const Course& mazeCourse();
const Course& courseOf(PuzzleKind kind);
const Course& courseOf(const Board& board);

/// Of any course.
std::span<const Algorithm* const> allAlgorithms();
/// Null if the course has none of that ID.
const Algorithm* findAlgorithm(const Course& course, std::string_view id);
std::vector<CodeLine> pseudocodeOf(const Course& course, const Algorithm& algorithm);
/// "queue", "stack", "deque" or "heap".
const char* queueNameOf(QueueOrder order);

/// The line that a step is at.
Line lineOf(EventKind kind);

/// The right search to set beside a mistake. It has the judge's limit only if the mistake is about that: a limit would
/// hide the others on long boards.
Method rightMethodFor(const Mistake* mistake, int judgesLimit);
Method withMistake(Method method, const Mistake& mistake);
/// Null if the puzzle has none of that ID.
const Mistake* findMistake(PuzzleKind kind, std::string_view id);
Board exampleOf(PuzzleKind kind, const Mistake& mistake);
QString inUsersLanguage(const char* text);

} // namespace tiltbox::learn
