// What is taught of each puzzle: its search in pseudocode, and the mistakes that people make in it.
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
    Seen,
    Replace,
    Queue,
    Fail
};

struct CodeLine {
    Line line;
    int indent;
    /// The limit's line has %1 for the limit.
    const char* text;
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
};

const Course& marbleCourse();
const Course& boxCourse();
const Course& courseOf(PuzzleKind kind);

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
