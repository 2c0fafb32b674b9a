#include "gui/views/common/edge_drag.h"

#include "board/board.h"

namespace tiltbox::gui {

Qt::Edges EdgeDrag::edgesNear(QPointF point, const QRectF& board) {
    constexpr double kReach = 12;
    Qt::Edges edges;
    if (board.adjusted(-kReach, -kReach, kReach, kReach).contains(point)) {
        edges.setFlag(Qt::LeftEdge, point.x() < board.left());
        edges.setFlag(Qt::RightEdge, point.x() >= board.right());
        edges.setFlag(Qt::TopEdge, point.y() < board.top());
        edges.setFlag(Qt::BottomEdge, point.y() >= board.bottom());
    }
    return edges;
}

Qt::CursorShape EdgeDrag::cursorFor(Qt::Edges edges) {
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool upright = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && upright)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    if (across || upright)
        return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return Qt::ArrowCursor;
}

void EdgeDrag::moveTo(QPointF point, double cellSize) {
    // At the window's edge there is little room to pull a large cell's width, so a shorter pull counts.
    const QPoint shift = ((point - m_start) / std::min(cellSize, 48.0)).toPoint();
    const auto sideAfter = [this](int side, int moved, Qt::Edge low, Qt::Edge high) {
        return std::clamp(side + (m_edges.testFlag(high) ? moved : 0) - (m_edges.testFlag(low) ? moved : 0), 1,
                          kMaxSide);
    };
    m_area.rows = sideAfter(m_board.rows, shift.y(), Qt::TopEdge, Qt::BottomEdge);
    m_area.columns = sideAfter(m_board.columns, shift.x(), Qt::LeftEdge, Qt::RightEdge);
    m_area.top = m_edges.testFlag(Qt::TopEdge) ? m_board.rows - m_area.rows : 0;
    m_area.left = m_edges.testFlag(Qt::LeftEdge) ? m_board.columns - m_area.columns : 0;
}

} // namespace tiltbox::gui
