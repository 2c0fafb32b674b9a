// Everything that is drawn of a board at one moment. Positions count in cells, x across and y down.
#pragma once

#include "gui/render/heat.h"
#include "puzzle/replay.h"

#include <QLineF>

namespace tiltbox::gui {

struct Sprite {
    Piece piece;
    QPointF at;
    double opacity = 1;
    double scale = 1;
    double turn = 0;
};

struct Trail {
    Piece piece;
    QLineF line;
    /// From 1 for the newest move towards 0.
    double strength;
};

struct Pointer {
    Position from;
    Direction direction;
};

struct Scene {
    /// Its walls, holes and targets are drawn; the movers are the sprites.
    Board board;
    std::vector<bool> outside;
    std::vector<bool> deadSquares;
    std::shared_ptr<const Heat> heat;
    bool isHeatDimmed = false;
    std::vector<Trail> trails;
    /// Back to front.
    std::vector<Sprite> sprites;
    std::vector<Position> highlights;
    std::optional<Pointer> hint;
};

/// The board as it starts.
Scene sceneOf(const Board& board);
std::vector<Sprite> spritesOf(const State& state, double opacity = 1);
/// Puts the pieces where they are after `moves` of the replay, with trails and with ghosts at the start.
void showMoment(Scene& scene, const Replay& replay, double moves);

} // namespace tiltbox::gui
