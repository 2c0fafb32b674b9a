// A state graph on the stage. It keeps the scene's present state in sight, and can be zoomed, dragged and clicked.
#pragma once

#include "gui/model/workspace.h"
#include "gui/render/graph_viewport.h"
#include "gui/views/common/zoomable_view.h"

namespace tiltbox::gui {

class GraphView : public ZoomableView {
    Q_OBJECT

public:
    GraphView(const Workspace& workspace, const char* name);

    const GraphScene& scene() const { return m_scene; }
    void setScene(GraphScene scene, bool isOutdated = false);
    /// From now on the two draw their states at one size.
    void pairWith(GraphView& other);

    /// Nothing while there is no graph.
    std::optional<GraphViewport> viewport() const;
    const Board* board() const override { return m_scene.graph ? &m_scene.graph->search().board() : nullptr; }
    int zoomPercent() const override;
    void fit() override;
    QString describePointed() const override;

signals:
    /// The graph may have been replaced in the model since it was drawn.
    void stateClicked(const tiltbox::learn::StateGraph* graph, int node);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void zoomAround(QPointF point, double factor) override;
    void panBy(QPointF shift) override;
    void hover(std::optional<QPointF> point) override;

private:
    /// With neither, it is the graph's first size.
    struct Zoom {
        std::optional<double> size;
        bool isFitted = false;
    };

    double ownSize() const;
    void setZoom(Zoom zoom);
    void follow();

    const Workspace& m_workspace;
    GraphView* m_partner = nullptr;
    GraphScene m_scene;
    bool m_isOutdated = false;
    quint64 m_boardId = 0;
    Zoom m_zoom;
    /// The place in the graph that is kept in the middle.
    QPointF m_focus;
    /// What the timeline last asked to have in sight.
    std::optional<QPointF> m_followed;
    std::optional<QPointF> m_pressPoint;
    bool m_isDragging = false;
};

} // namespace tiltbox::gui
