// The one renderer: it draws the canvas, the thumbnails and every exported picture.
#pragma once

#include "gui/render/scene.h"
#include "gui/render/viewport.h"

class QPainter;
class QPixmap;

namespace tiltbox::gui {

/// Draws only the cells that lie in `visible`.
void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const QRectF& visible, const Theme& theme);
/// Above a board, whose left edge it starts at unless it is too long for that. It wraps in `room`.
void paintSceneTitle(QPainter& painter, const SceneTitle& title, const QRectF& board, const QRectF& room,
                     const Theme& theme);
/// The whole board, as large as fits.
void paintThumbnail(QPainter& painter, const Board& board, const QRectF& room, const Theme& theme);
/// The same in a square that is otherwise clear.
QPixmap thumbnailOf(const Board& board, int side, double pixelRatio, const Theme& theme);
/// Row and column numbers, counted from `origin`, beside the board or at the edge of `visible`.
void paintRulers(QPainter& painter, const Area& area, const Viewport& view, const QRectF& visible, int origin,
                 const Theme& theme);
/// A cell's number or mark, in the middle of `rect`. On a wall it has the colour that floor would be filled with.
void paintHeatMark(QPainter& painter, const HeatCell& cell, const QRectF& rect, const Theme& theme,
                   bool isOnWall = false);

} // namespace tiltbox::gui
