// A plain maze as it is taught: the first lesson, in which a state is one cell.
#include "learn/internal/common_course.h"

namespace tiltbox::learn {
namespace {

constexpr std::array kMazeCode{
    kStartLine,
    kLoopLine,
    CodeLine{Line::Take, 1},
    CodeLine{Line::Win, 1, QT_TRANSLATE_NOOP("Learn", "if it is the target: print path, stop")},
    kEachMoveLine,
    CodeLine{Line::Move, 2, QT_TRANSLATE_NOOP("Learn", "step; if it is a wall: skip")},
    CodeLine{Line::Meet, 2},
    CodeLine{Line::Seen, 2, QT_TRANSLATE_NOOP("Learn", "if the cell is in seen: skip")},
    CodeLine{Line::Replace, 2},
    kQueueLine,
    CodeLine{Line::Fail, 0, QT_TRANSLATE_NOOP("Learn", "print \"Impossible.\"")},
};

constexpr std::array kMazeAlgorithms{&kBreadthFirst, &kDepthFirst, &kAStar, &kBidirectional};

constexpr std::array kMazeMistakes{noVisited("S... .#.. ...T")};

} // namespace

const Course& mazeCourse() {
    static constexpr Course course{
        kMazeCode, kMazeMistakes, kMazeAlgorithms,
        QT_TRANSLATE_NOOP("Learn", "if the cell is seen at no more cost: skip"),
        QT_TRANSLATE_NOOP("Learn",
                          "h is the rows and columns between a cell and the target, as if there were no walls.")};
    return course;
}

} // namespace tiltbox::learn
