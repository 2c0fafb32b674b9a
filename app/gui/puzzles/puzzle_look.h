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

/// How a piece shows where many states are drawn on one board.
struct CrowdLook {
    enum Form : std::uint8_t {
        /// A small disc with the count of its states, on a warm cell.
        Badge,
        /// A warm cell with the count in its corner.
        Wave,
        /// A dashed square.
        Outline,
    };
    Form form = Outline;
    /// From the middle of the cell, in cells, so that two badges fit in one.
    QPointF offset;
};

/// Pieces differ in shape, letter and lightness as well as in colour.
struct PieceLook {
    Piece piece;
    QString (*name)();
    QColor colour;
    /// Draws it in a square from -50 to 50.
    void (*paint)(QPainter& painter, const QColor& colour, const Pose& pose);
    CrowdLook inCrowd;
    /// The width of its trail in cells, when that has faded and when it is new.
    std::pair<double, double> trailWidth{0.04, 0.08};
    /// What stands for it at a few pixels, if that is not its colour.
    QColor speck;
};

struct Timing {
    double movesPerSecond;
    /// Of one move in an exported animation: the most frames, and the time.
    int framesPerMove;
    int centisecondsPerMove;
    /// After so many moves a trail has faded.
    int fadeLength;
    /// Whether pieces turn as they go, and gather and lose speed.
    bool rolls;
};

struct PuzzleLook {
    QString (*name)();
    /// For a worksheet: its rules, and what to ask of a board that has no notes.
    QString (*rules)();
    QString (*question)();
    /// The heading of the textbook search's queue, with %1 for its length.
    QString (*queueTitle)();
    /// What one state is: to the fast solver, and to the textbook search.
    QString (*solversState)();
    QString (*textbookState)();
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
