// Marble Escape in the window: its names, shapes and timing.
#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/puzzles/shapes.h"

#include <QPainterPath>

namespace tiltbox::gui {
namespace {

/// Strokes and not a font, so that the letters stay sharp while they roll and need no font in an SVG.
QPainterPath letterOn(Piece marble) {
    QPainterPath path({-8, 14});
    path.lineTo(-8, -14);
    path.lineTo(1, -14);
    path.cubicTo(11, -14, 11, 0, 1, 0);
    path.lineTo(-8, 0);
    path.moveTo(1, 0);
    if (marble == Piece::Red) {
        path.lineTo(9, 14);
    } else {
        path.cubicTo(13, 0, 13, 14, 1, 14);
        path.lineTo(-8, 14);
    }
    return path;
}

template <Piece kMarble>
void paintMarble(QPainter& painter, const QColor& colour, const Pose& pose) {
    paintBall(painter, colour, 32);
    painter.rotate(pose.turn);
    if (pose.isDetailed)
        painter.strokePath(letterOn(kMarble),
                           roundPen(kMarble == Piece::Red ? QColor(Qt::white) : QColor(0x0b2a55), 5));
}

void paintHole(QPainter& painter, const QColor& colour, const Pose& /*pose*/) {
    QRadialGradient depth({0, 6}, 40);
    depth.setColorAt(0.6, 0x050608);
    depth.setColorAt(1, 0x3a3f4a);
    painter.setBrush(depth);
    painter.setPen(QPen(colour, 6));
    painter.drawEllipse(QPointF(), 35, 35);
}

QString marbleState(bool isClassic) {
    return isClassic ? Text::tr("where red is and where blue is") : Text::tr("where every marble is");
}

QString redAsSubject(bool isOneOfSeveral) {
    return isOneOfSeveral ? Text::tr("a red") : Text::tr("red");
}

QString blueAsSubject(bool isOneOfSeveral) {
    return isOneOfSeveral ? Text::tr("a blue") : Text::tr("blue");
}

} // namespace

const PuzzleLook& marbleLook() {
    static const PuzzleLook look{
        .name = [] { return Text::tr("Marble Escape"); },

        .rules =
            [] {
                return Text::tr(
                    "A tilt up, down, left or right rolls every marble until something stops it. Drop every red marble into a hole, and no blue one.");
            },
        .question = [] { return Text::tr("Find the fewest tilts, or show that there is no solution."); },
        .controls =
            [] { return Text::tr("Use the arrow keys, or click above, below or beside the first red marble."); },
        .graphKey = [] { return Text::tr("Each small board is a state: %1. Each line is a tilt."); },
        .traceInstruction =
            [] {
                return Text::tr(
                    "Add this where you take a state from the queue, with your names for the row and column of red and of blue. Tiltbox then finds your first wrong step.");
            },
        .criticalSteps = [] { return Text::tr("A wrong choice can lose the game at tilt %1."); },
        .state = marbleState,
        .solversState = marbleState,
        .samplePath = "LDRDL",
        .timing = {.movesPerSecond = 2.4, .framesPerMove = 8, .centisecondsPerMove = 48, .rolls = true},
        .pieces = {{{Piece::Red, [] { return Text::tr("Red"); }, 0xd22d2d, paintMarble<Piece::Red>, redAsSubject},
                    {Piece::Blue, [] { return Text::tr("Blue"); }, 0x5aa7f7, paintMarble<Piece::Blue>, blueAsSubject},
                    {Piece::Hole, [] { return Text::tr("Hole"); }, 0xc9a227, paintHole, nullptr, Qt::black}}}};
    return look;
}

} // namespace tiltbox::gui
