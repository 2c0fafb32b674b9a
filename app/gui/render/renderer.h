// The one renderer: it draws the canvas, the thumbnails and every exported picture.
#pragma once

#include "gui/render/scene.h"
#include "gui/render/viewport.h"

class QPainter;

namespace tiltbox::gui {

/// Draws only the cells that lie in `visible`.
void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const QRectF& visible, const Theme& theme);
/// The whole board, with a line round it where it has no wall to end it.
void paintOutlined(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);
/// The whole board, as large as fits.
void paintThumbnail(QPainter& painter, const Board& board, const QRectF& room, const Theme& theme);
/// Row and column numbers, counted from `origin`, beside the board or at the edge of `visible`.
void paintRulers(QPainter& painter, const Area& area, const Viewport& view, const QRectF& visible, int origin,
                 const Theme& theme);
/// A cell's number or mark: dark over its fill, and on a wall in the fill's colour.
void paintHeatMark(QPainter& painter, const HeatCell& cell, const QRectF& rect, Qt::Alignment alignment,
                   const Theme& theme, bool isOnWall = false);

} // namespace tiltbox::gui
