// How a puzzle is named, drawn and timed. Each puzzle has one file in this folder, and no view asks which one it shows.
#pragma once

#include "board/state.h"

#include <QColor>
#include <QPointF>
#include <QString>

class QPainter;

namespace tiltbox::gui {

/// What changes how one piece is drawn.
struct Pose {
    /// False where it is too small for letters and marks.
    bool isDetailed = true;
    bool isOnTarget = false;
    /// How far it has rolled, in degrees.
    double turn = 0;
    bool isInDarkTheme = false;
};

/// Pieces differ in shape, letter and lightness as well as in colour.
struct PieceLook {
    Piece piece;
    QString (*name)();
    QColor colour;
    /// Draws it in a square from -50 to 50.
    void (*paint)(QPainter& painter, const QColor& colour, const Pose& pose);
    /// Inside a sentence, as the only one and as one of several. Null if it never moves.
    QString (*subject)(bool isOneOfSeveral) = nullptr;
    /// What stands for it at a few pixels, if that is not its colour.
    QColor speck;
};

struct Timing {
    double movesPerSecond;
    /// Of one move in an exported animation: the most frames, and the time.
    int framesPerMove;
    int centisecondsPerMove;

    /// Whether pieces turn as they go, and gather and lose speed.
    bool rolls;
};

struct PuzzleLook {
    QString (*name)();
    /// Its rules, and what a worksheet asks of a board that has no notes.
    QString (*rules)();
    QString (*question)();
    /// How to play it in the window.
    QString (*controls)();
    /// How to read the state graph; `%1` stands for what a state is.
    QString (*graphKey)();
    /// Where to print a trace in one's own program.
    QString (*traceInstruction)();
    /// `%1` stands for the steps of a solution at which a move can lose.
    QString (*criticalSteps)();
    /// What one state is: to the plain search, and to the solver.
    QString (*state)(bool isClassic);
    QString (*solversState)(bool isClassic);
    const char* samplePath;
    Timing timing;
    /// All but the wall, which the theme colours.
    std::array<PieceLook, 3> pieces;
};

const PuzzleLook& marbleLook();
const PuzzleLook& boxLook();

const PuzzleLook& lookOf(PuzzleKind kind);
/// Not for the wall.
const PieceLook& lookOf(Piece piece);

} // namespace tiltbox::gui
