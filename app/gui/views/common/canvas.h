// The board in the middle of the window: it draws the workspace's scene, and turns the mouse into cells.
#pragma once

#include "gui/model/workspace.h"
#include "gui/views/common/edge_drag.h"

#include <QWidget>

namespace tiltbox::gui {

class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Workspace& workspace, int pane = 0);

    Viewport viewport() const;
    /// 100 is a cell of 48 pixels.
    int zoomPercent() const;
    void zoomBy(double factor) { zoomAround(QRectF(rect()).center(), factor); }
    /// And keeps it fitted until the next zoom or pan.
    void fit();
    /// The cell under the pointer, or under the cell cursor while that is in use.
    std::optional<Position> pointedCell() const;

signals:
    /// The pointed cell or the zoom has changed.
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    /// Keeps the player, or red, in sight on a board that is zoomed in.
    void followPiece();
    bool isEditable() const;
    void zoomAround(QPointF point, double factor);
    void panBy(QPointF shift);
    void setView(Viewport view);
    void hover(std::optional<QPointF> point);

    Workspace& m_workspace;
    int m_pane;
    /// Nothing while the view is fitted.
    std::optional<Viewport> m_view;
    quint64 m_boardId = 0;
    Position m_lastCursor;
    double m_followedTime = 0;
    std::optional<Position> m_hovered;
    std::optional<QPointF> m_panPoint;
    std::optional<EdgeDrag> m_edgeDrag;
    Qt::MouseButton m_heldButton = Qt::NoButton;
};

} // namespace tiltbox::gui
