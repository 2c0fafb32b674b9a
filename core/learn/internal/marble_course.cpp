// Marble Escape as it is taught, and as it is got wrong.
#include "learn/internal/common_course.h"

namespace tiltbox::learn {
namespace {

constexpr std::array kMarbleCode{
    CodeLine{Line::Read, 0, QT_TRANSLATE_NOOP("Learn", "read the board; R and B are floor")},
    kStartLine,
    kLoopLine,
    CodeLine{Line::Take, 1},
    CodeLine{Line::Win, 1, QT_TRANSLATE_NOOP("Learn", "if red has dropped: print tilts, stop")},
    CodeLine{Line::Limit, 1, QT_TRANSLATE_NOOP("Learn", "if it has %1 tilts: skip it")},
    kEachMoveLine,
    CodeLine{Line::Move, 2, QT_TRANSLATE_NOOP("Learn", "roll both to a wall or the hole")},
    CodeLine{Line::Lose, 2, QT_TRANSLATE_NOOP("Learn", "if blue has dropped: skip")},
    CodeLine{Line::Separate, 2, QT_TRANSLATE_NOOP("Learn", "if on one cell: the rear one backs up")},
    CodeLine{Line::Seen, 2, QT_TRANSLATE_NOOP("Learn", "if (red, blue) is in seen: skip")},
    CodeLine{Line::Replace, 2},
    kQueueLine,
    CodeLine{Line::Fail, 0, QT_TRANSLATE_NOOP("Learn", "print -1")},
};

constexpr std::array kMarbleAlgorithms{&kBreadthFirst, &kDepthFirst, &kAStar};

constexpr const char* kTwoTilts = "##### #R..# #B#O# #####";

constexpr std::array kMarbleMistakes{
    Mistake{"visited-red-only", QT_TRANSLATE_NOOP("Learn", "Remembers red alone"),
            QT_TRANSLATE_NOOP(
                "Learn", "The visited set ignores blue, so a state is dropped if red has been on its cell before."),
            QT_TRANSLATE_NOOP("Learn", "Remember the pair of cells: seen[red row][red column][blue row][blue column]."),
            Line::Seen, QT_TRANSLATE_NOOP("Learn", "if red is in seen: skip"),
            [](Method& method) { method.visited = Visited::RedOnly; }, "###### #..R.# #.OB## ######"},
    Mistake{"visited-blue-only", QT_TRANSLATE_NOOP("Learn", "Remembers blue alone"),
            QT_TRANSLATE_NOOP(
                "Learn", "The visited set ignores red, so a state is dropped if blue has been on its cell before."),
            QT_TRANSLATE_NOOP("Learn", "Remember the pair of cells: seen[red row][red column][blue row][blue column]."),
            Line::Seen, QT_TRANSLATE_NOOP("Learn", "if blue is in seen: skip"),
            [](Method& method) { method.visited = Visited::BlueOnly; }, "###### #.O.## #RB..# ######"},
    Mistake{
        "visited-apart", QT_TRANSLATE_NOOP("Learn", "Remembers each marble apart"),
        QT_TRANSLATE_NOOP("Learn", "Each marble has a visited set of its own, so a new pair of old cells is dropped."),
        QT_TRANSLATE_NOOP("Learn", "Remember the pair of cells: seen[red row][red column][blue row][blue column]."),
        Line::Seen, QT_TRANSLATE_NOOP("Learn", "if red is in seen and blue is too: skip"),
        [](Method& method) { method.visited = Visited::EachMarbleApart; }, "###### ##.#.# #OR.B# ######"},
    noVisited("###### ##.#.# #.B..# #.#O.# #.R#.# ######"),
    Mistake{
        "depth-first", QT_TRANSLATE_NOOP("Learn", "Uses a stack"),
        QT_TRANSLATE_NOOP("Learn", "The newest state is taken first, so the first win found need not be the shortest."),
        QT_TRANSLATE_NOOP("Learn", "Take states from the front of the queue, and add them at the back."), Line::Take,
        QT_TRANSLATE_NOOP("Learn", "take the newest state"), [](Method& method) { method.order = QueueOrder::Newest; },
        "###### #.B.O# #..#.# #.R..# ######"},
    Mistake{"eleventh-tilt", QT_TRANSLATE_NOOP("Learn", "Allows one tilt too many"),
            QT_TRANSLATE_NOOP("Learn", "The program makes one more tilt from a state that is already at the limit."),
            QT_TRANSLATE_NOOP("Learn",
                              "Make no tilt from a state that has reached the limit: compare with >=, not with >."),
            Line::Limit, QT_TRANSLATE_NOOP("Learn", "if it has more than %1 tilts: skip it"),
            [](Method& method) { method.depthLimit += method.depthLimit == kNoLimit ? 0 : 1; },
            "###### ##..## #BR#.# #....# #O...# ######"},
    Mistake{"nine-tilts", QT_TRANSLATE_NOOP("Learn", "Allows one tilt too few"),
            QT_TRANSLATE_NOOP("Learn", "The program stops one tilt before the limit."),
            QT_TRANSLATE_NOOP("Learn", "A solution of exactly the limit counts, so make that last tilt too."),
            Line::Limit, QT_TRANSLATE_NOOP("Learn", "if its next tilt is number %1: skip it"),
            [](Method& method) { method.depthLimit -= method.depthLimit == kNoLimit ? 0 : 1; },
            "###### #..BR# #....# #.#..# #..O## ######"},
    Mistake{"no-tilt-limit", QT_TRANSLATE_NOOP("Learn", "Has no limit on tilts"),
            QT_TRANSLATE_NOOP("Learn", "The program prints the length of a solution that is over the limit."),
            QT_TRANSLATE_NOOP("Learn", "Print -1 if the shortest solution is over the limit."), Line::Limit,
            QT_TRANSLATE_NOOP("Learn", "(the limit of %1 is never looked at)"),
            [](Method& method) { method.depthLimit = kNoLimit; }, "###### #...B# #...R# #..#O# ##...# ######"},
    Mistake{"blue-follows-red", QT_TRANSLATE_NOOP("Learn", "Lets blue follow red in"),
            QT_TRANSLATE_NOOP("Learn", "The program wins as soon as red drops, although blue drops in the same tilt."),
            QT_TRANSLATE_NOOP("Learn", "Roll both marbles to the end, and look at blue before red."), Line::Lose,
            QT_TRANSLATE_NOOP("Learn", "if blue has dropped before red: skip"),
            [](Method& method) { method.rules.blueMayFollowRed = true; }, "##### #...# #ORB# #####"},
    Mistake{"blue-ends-search", QT_TRANSLATE_NOOP("Learn", "Gives up when blue drops"),
            QT_TRANSLATE_NOOP("Learn", "One tilt that drops blue ends the whole search."),
            QT_TRANSLATE_NOOP("Learn", "Skip that tilt only, and go on with the others."), Line::Lose,
            QT_TRANSLATE_NOOP("Learn", "if blue has dropped: print -1"),
            [](Method& method) { method.givesUpAtALoss = true; }, "##### #...# #ORB# #####"},
    Mistake{"rolls-over-hole", QT_TRANSLATE_NOOP("Learn", "Rolls over the hole"),
            QT_TRANSLATE_NOOP("Learn", "A marble drops only if it stops on the hole, and not if it passes over it."),
            QT_TRANSLATE_NOOP("Learn", "Look for the hole at every cell of a roll."), Line::Move,
            QT_TRANSLATE_NOOP("Learn", "roll both to a wall"),
            [](Method& method) { method.rules.rollsOverHole = true; }, "###### #R.O.# #B#### ######"},
    Mistake{"start-cells-block", QT_TRANSLATE_NOOP("Learn", "Leaves R and B on the map"),
            QT_TRANSLATE_NOOP("Learn", "The letters R and B stay on the map, where they block the marbles like walls."),
            QT_TRANSLATE_NOOP("Learn", "Turn the two start cells into floor, or let only # block a marble."),
            Line::Read, QT_TRANSLATE_NOOP("Learn", "read the board; R and B stay on it"),
            [](Method& method) { method.rules.startCellsBlock = true; }, "##### #...# #BRO# #####"},
    Mistake{"marbles-overlap", QT_TRANSLATE_NOOP("Learn", "Lets the marbles overlap"),
            QT_TRANSLATE_NOOP("Learn", "Two marbles that roll onto one cell both stay there."),
            QT_TRANSLATE_NOOP("Learn", "Move the marble that rolled further back by one cell."), Line::Separate,
            QT_TRANSLATE_NOOP("Learn", "(marbles on one cell stay there)"),
            [](Method& method) { method.rules.backingUp = BackingUp::Neither; }, "##### #..## #R..# #BO.# #####"},
    Mistake{"wrong-marble-backs-up", QT_TRANSLATE_NOOP("Learn", "Backs up the wrong marble"),
            QT_TRANSLATE_NOOP("Learn", "Of two marbles on one cell the front one moves back, so they change places."),
            QT_TRANSLATE_NOOP("Learn", "Move the marble that rolled further back by one cell."), Line::Separate,
            QT_TRANSLATE_NOOP("Learn", "if on one cell: the front one backs up"),
            [](Method& method) { method.rules.backingUp = BackingUp::TheOneInFront; }, "##### #..## #R..# #BO.# #####"},
    extraOutput(kTwoTilts),
    readsAFile(kTwoTilts),
    noOutput(kTwoTilts),
};

} // namespace

const Course& marbleCourse() {
    static constexpr Course course{
        kMarbleCode, kMarbleMistakes, kMarbleAlgorithms,
        QT_TRANSLATE_NOOP("Learn", "if (red, blue) is seen at no more cost: skip"),
        QT_TRANSLATE_NOOP(
            "Learn",
            "h is the tilts that red would need if it could stop on any cell; with several, the most of them.")};
    return course;
}

} // namespace tiltbox::learn
