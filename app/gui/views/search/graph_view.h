// The state graph in the window. It follows the timeline, and can be zoomed, dragged and clicked.
#pragma once

#include "gui/model/workspace.h"
#include "gui/render/graph_viewport.h"

#include <QWidget>

namespace tiltbox::gui {

class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView(Workspace& workspace, int pane);

    /// Nothing while there is no graph.
    std::optional<GraphViewport> viewport() const;
    /// 100 is a board of 48 pixels.
    int zoomPercent() const;
    void zoomBy(double factor) { zoomAround(QRectF(rect()).center(), factor); }
    /// Shows all of it, until the next zoom.
    void fit();
    /// The state under the pointer and its cost, or nothing.
    QString describePointed() const;

signals:
    /// The pointed state or the zoom has changed.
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
    void keepInSight(QPointF place);
    void zoomAround(QPointF point, double factor);
    void panBy(QPointF shift);
    void hover(std::optional<QPointF> point);

    Workspace& m_workspace;
    int m_pane;
    GraphScene m_scene;
    quint64 m_boardId = 0;
    /// The zoom that the user chose. With neither, it is the graph's first size.
    std::optional<double> m_size;
    bool m_isFitted = false;
    /// The place in the graph that is kept in the middle.
    QPointF m_focus;
    /// What the timeline last asked to have in sight.
    std::optional<QPointF> m_followed;
    std::optional<QPointF> m_pressPoint;
    bool m_isDragging = false;
};

} // namespace tiltbox::gui
