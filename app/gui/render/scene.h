// Everything that is drawn of a board at one moment. Positions count in cells, x across and y down.
#pragma once

#include "gui/render/heat.h"
#include "puzzle/internal/played_path.h"

#include <QPolygonF>

namespace tiltbox::gui {

struct Sprite {
    Piece piece;
    QPointF at;
    double opacity = 1;
    double scale = 1;
    double turn = 0;
};

/// The way that one piece takes.
struct RouteLine {
    /// Bold for the piece that has to get somewhere, thin for another that moves with it, and dotted for a walk.
    enum Style : std::uint8_t { Bold, Thin, Dotted };

    Piece piece;
    Style style;
    QPolygonF corners;
    /// How many moves have been made at its end.
    int end = 0;
    /// Its place in the order of the legs; 0 if it has no number.
    int number = 0;
    QPointF numberAt;
    bool isPast = false;
};

struct Pointer {
    Position from;
    Direction direction;
};

/// What a board shows, where it is one of several.
struct SceneTitle {
    QString text;
    /// It has the colour of this piece, or else that of the tone.
    std::optional<Piece> piece;
    Tone tone = Tone::Plain;
};

struct Scene {
    /// Its walls, holes and targets are drawn; the movers are the sprites.
    Board board;
    std::vector<bool> outside;
    std::vector<bool> deadSquares;
    std::shared_ptr<const Heat> heat;
    std::vector<RouteLine> route;
    /// The heat and the route are of the board before the last edit.
    bool isOutdated = false;
    /// Back to front.
    std::vector<Sprite> sprites;
    std::vector<Position> highlights;
    /// Where a click would send the highlighted box.
    std::vector<Position> dots;
    /// The pieces that keep the board from being won.
    std::vector<Position> faults;
    std::optional<Pointer> hint;
    SceneTitle title;
};

inline QPointF pointOf(Position at) {
    return QPoint(at.column, at.row);
}

inline Position cellNearest(QPointF point) {
    return {qRound(point.y()), qRound(point.x())};
}

/// The board as it starts.
Scene sceneOf(const Board& board);
std::vector<Sprite> spritesOf(const State& state);
/// The pieces after `time` moves of a path, which may be in the middle of one.
std::vector<Sprite> spritesAt(const PlayedPath& path, double time);

} // namespace tiltbox::gui
