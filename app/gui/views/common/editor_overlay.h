// What the canvas draws over the board while it is edited. None of it goes into pictures.
#pragma once

#include "gui/model/editing/editor.h"
#include "gui/render/viewport.h"

class QPainter;

namespace tiltbox::gui {

/// The selection, and a preview of what a click on `pointed` would do.
void paintEditorOverlay(QPainter& painter, const Editor& editor, const Board& board, const Viewport& view,
                        std::optional<Position> pointed);
void paintCellCursor(QPainter& painter, const QRectF& cell);
void paintEdgeHandles(QPainter& painter, const QRectF& board);
void paintNewSize(QPainter& painter, const Area& area, const Viewport& view);

} // namespace tiltbox::gui
