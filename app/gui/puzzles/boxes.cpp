// Pushing Boxes in the window: its names, shapes and timing.
#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/puzzles/shapes.h"

namespace tiltbox::gui {
namespace {

constexpr QColor kTargetColour(0x12, 0x92, 0x5f);

void paintPlayer(QPainter& painter, const QColor& colour, const Pose& pose) {
    paintBall(painter, colour, 30);
    if (!pose.isDetailed)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(0, -9), 8, 8);
    painter.drawChord(QRectF(-15, 2, 30, 28), 0, 180 * 16);
}

void paintBox(QPainter& painter, const QColor& colour, const Pose& pose) {
    const QRectF crate(-32, -32, 64, 64);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 50));
    painter.drawRoundedRect(crate.adjusted(-2, 2, 2, 6), 10, 10);
    painter.setBrush(pose.isOnTarget ? kTargetColour : colour);
    painter.setPen(QPen(Qt::white, 3.5));
    painter.drawRoundedRect(crate, 8, 8);
    if (!pose.isDetailed)
        return;
    painter.setBrush(Qt::NoBrush);
    if (pose.isOnTarget) {
        painter.setPen(roundPen(Qt::white, 8));
        painter.drawPolyline(QPolygonF{{{-15, 1}, {-4, 12}, {16, -11}}});
    } else {
        painter.setPen(roundPen(colour.darker(170), 4));
        painter.drawRoundedRect(QRectF(-20, -20, 40, 40), 2, 2);
        painter.drawLine(-19, -19, 19, 19);
        painter.drawLine(-19, 19, 19, -19);
    }
}

void paintTarget(QPainter& painter, const QColor& colour, const Pose& pose) {
    const auto paintWith = [&painter](const QColor& ink, double width) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(roundPen(ink, width));
        painter.drawRoundedRect(QRectF(-35, -35, 70, 70), 14, 14);
        painter.setBrush(ink);
        painter.drawEllipse(QPointF(), 6, 6);
    };
    // Bright with a dark edge, which shows on the dark floor and on light heat alike.
    if (pose.isInDarkTheme)
        paintWith(colour.darker(300), 12);
    paintWith(pose.isInDarkTheme ? QColor(0x62, 0xe8, 0xab) : colour, 7);
}

QString boxState(bool isClassic) {
    return isClassic ? Text::tr("where the box is and where the player is")
                     : Text::tr("where every box is and where the player is");
}

QString solversBoxState(bool /*isClassic*/) {
    return Text::tr("where every box is, and which cells the player can walk to");
}

QString playerAsSubject(bool /*isOneOfSeveral*/) {
    return Text::tr("the player");
}

QString boxAsSubject(bool isOneOfSeveral) {
    return isOneOfSeveral ? Text::tr("a box") : Text::tr("the box");
}

} // namespace

const PuzzleLook& boxLook() {
    static const PuzzleLook look{
        .name = [] { return Text::tr("Pushing Boxes"); },

        .rules =
            [] {
                return Text::tr(
                    "The player walks one cell at a time, and can push one box ahead but never pull. Bring every box onto a target.");
            },
        .question =
            [] {
                return Text::tr(
                    "Find the fewest pushes, and with those the fewest moves, or show that there is no solution.");
            },
        .controls =
            [] {
                return Text::tr("Use the arrow keys. Or click a cell to walk there, and a box to see where it can go.");
            },
        .graphKey =
            [] { return Text::tr("Each small board is a state: %1. Each line is a push, with the walk to it."); },
        .traceInstruction =
            [] {
                return Text::tr(
                    "Add this where you take a state from the queue, with your names for the row and column of the player and of the box. Tiltbox then finds your first wrong step.");
            },
        .criticalSteps = [] { return Text::tr("A wrong choice can lose the game at push %1."); },
        .state = boxState,
        .solversState = solversBoxState,
        .samplePath = "eenWW",
        .timing = {.movesPerSecond = 7, .framesPerMove = 3, .centisecondsPerMove = 15, .rolls = false},
        .pieces = {{{Piece::Player, [] { return Text::tr("Player"); }, 0x7446d6, paintPlayer, playerAsSubject},
                    {Piece::Box, [] { return Text::tr("Box"); }, 0xb97a35, paintBox, boxAsSubject},
                    {Piece::Target, [] { return Text::tr("Target"); }, kTargetColour, paintTarget}}}};
    return look;
}

} // namespace tiltbox::gui
