// Pushing Boxes as it is taught, and as it is got wrong.
#include "learn/internal/common_course.h"

namespace tiltbox::learn {
namespace {

constexpr std::array kBoxCode{
    CodeLine{Line::Read, 0, QT_TRANSLATE_NOOP("Learn", "read the maze; S, B and T are floor")},
    kStartLine,
    kLoopLine,
    CodeLine{Line::Take, 1},
    CodeLine{Line::Win, 1, QT_TRANSLATE_NOOP("Learn", "if every box is on T: print path, stop")},
    kEachMoveLine,
    CodeLine{Line::Move, 2, QT_TRANSLATE_NOOP("Learn", "walk or push; if blocked: skip")},
    CodeLine{Line::Meet, 2},
    CodeLine{Line::Seen, 2, QT_TRANSLATE_NOOP("Learn", "if (box, player) is in seen: skip")},
    CodeLine{Line::Replace, 2},
    kQueueLine,
    CodeLine{Line::Fail, 0, QT_TRANSLATE_NOOP("Learn", "print \"Impossible.\"")},
};

constexpr std::array kBoxAlgorithms{&kDijkstra, &kBreadthFirst, &kDepthFirst, &kAStar, &kZeroOne, &kBidirectional};

constexpr const char* kTwoPushes = "S... .B.T ....";

constexpr std::array kBoxMistakes{
    Mistake{"fewest-moves", QT_TRANSLATE_NOOP("Learn", "Uses a plain queue"),
            QT_TRANSLATE_NOOP("Learn", "A plain queue finds the fewest moves, but the judge wants the fewest pushes."),
            QT_TRANSLATE_NOOP("Learn", "Use a priority queue, ordered by pushes and then by moves."), Line::Take,
            QT_TRANSLATE_NOOP("Learn", "take the oldest, as from a plain queue"),
            [](Method& method) { method.order = QueueOrder::Oldest; }, ".....# ..#... .TSB.."},
    Mistake{
        "walks-ignored", QT_TRANSLATE_NOOP("Learn", "Ignores the walks"),
        QT_TRANSLATE_NOOP(
            "Learn",
            "The path has the fewest pushes but not the fewest moves, as when the queue is ordered by pushes alone."),
        QT_TRANSLATE_NOOP("Learn", "Use a priority queue, ordered by pushes and then by moves."), Line::Take,
        QT_TRANSLATE_NOOP("Learn", "take the fewest pushes"),
        [](Method& method) { method.order = QueueOrder::FewestPushes; }, "T... ..BS ...."},
    Mistake{
        "marked-when-queued", QT_TRANSLATE_NOOP("Learn", "Closes a state as it is queued"),
        QT_TRANSLATE_NOOP(
            "Learn",
            "A state is closed when it is first queued, so a cheaper way to it that is found later is dropped."),
        QT_TRANSLATE_NOOP(
            "Learn", "Close a state when it is taken from the queue, or keep its cost and replace it by a lesser one."),
        Line::Seen, QT_TRANSLATE_NOOP("Learn", "if (box, player) is in seen: skip"),
        [](Method& method) { method.replacesEntries = false; }, "...# #.BS T..."},
    Mistake{"visited-box-only", QT_TRANSLATE_NOOP("Learn", "Remembers the box alone"),
            QT_TRANSLATE_NOOP(
                "Learn", "The box may never return to a cell, although the player could be on another side of it."),
            QT_TRANSLATE_NOOP("Learn", "Remember the player's cell together with the box's."), Line::Seen,
            QT_TRANSLATE_NOOP("Learn", "if pushed to a cell it was on before: skip"),
            [](Method& method) {
                method.visited = Visited::BoxOnly;
                method.replacesEntries = false;
            },
            "STB.. .#..."},
    Mistake{"stale-between-mazes", QT_TRANSLATE_NOOP("Learn", "Keeps states between mazes"),
            QT_TRANSLATE_NOOP("Learn",
                              "The visited set is not cleared, so a maze begins with the states of the one before."),
            QT_TRANSLATE_NOOP("Learn", "Clear the visited set and the queue at the start of every maze."), Line::Start,
            QT_TRANSLATE_NOOP("Learn", "%2 = [start]; seen stays as it was"),
            [](Method& method) { method.keepsOldVisited = true; }, "#.## SB.T"},
    Mistake{"target-blocks", QT_TRANSLATE_NOOP("Learn", "Cannot walk on the target"),
            QT_TRANSLATE_NOOP("Learn", "The player treats the target as a wall."),
            QT_TRANSLATE_NOOP("Learn", "Let only # block the player and the box."), Line::Read,
            QT_TRANSLATE_NOOP("Learn", "read the maze; T blocks the player"),
            [](Method& method) { method.rules.targetBlocks = true; }, "ST.B. #...."},
    extraOutput(kTwoPushes),
    readsAFile(kTwoPushes),
    noOutput(kTwoPushes),
};

} // namespace

const Course& boxCourse() {
    static constexpr Course course{
        kBoxCode, kBoxMistakes, kBoxAlgorithms,
        QT_TRANSLATE_NOOP("Learn", "if (box, player) is seen at no more cost: skip"),
        QT_TRANSLATE_NOOP("Learn",
                          "h is the rows and columns between each box and its nearest target: each takes a push.")};
    return course;
}

} // namespace tiltbox::learn
