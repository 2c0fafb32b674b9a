// Resizing a board by dragging its edge or corner.
#pragma once

#include "board/geometry.h"
#include "gui/render/viewport.h"

namespace tiltbox::gui {

class EdgeDrag {
public:
    /// The edges that a press just outside the board would take hold of.
    static Qt::Edges edgesNear(QPointF point, const QRectF& board);
    static Qt::CursorShape cursorFor(Qt::Edges edges);

    EdgeDrag(const Area& board, Qt::Edges edges, QPointF start)
        : m_board(board), m_area(board), m_edges(edges), m_start(start) {}

    void moveTo(QPointF point, double cellSize);
    /// In the cells of the board as it was.
    const Area& area() const { return m_area; }

private:
    Area m_board;
    Area m_area;
    Qt::Edges m_edges;
    QPointF m_start;
};

} // namespace tiltbox::gui
