// Where a state graph's nodes are on a surface. A place in the graph is a column across and a row down.
#pragma once

#include "gui/render/graph_scene.h"

#include <QRectF>

namespace tiltbox::gui {

class GraphViewport {
public:
    /// Above the graph, for the numbers of its columns.
    static constexpr double kHeaderHeight = 32;
    static constexpr double kLargestSize = 160;

    /// `size` is the longer side of a small board. `focus` comes as near the middle of `room` as it can without leaving
    /// any of that empty, and a graph with room to spare spreads out.
    GraphViewport(const learn::StateGraph& graph, const QRectF& room, double size, QPointF focus);

    /// The size at which all of it shows, and the least at which its boards can be read.
    static double sizeToFit(const learn::StateGraph& graph, const QRectF& room);
    static double readableSize(const learn::StateGraph& graph);
    /// The whole graph if that can be read, is so tall that a part would say little, or is of a lesson that has ended.
    /// Else a readable part.
    static double firstSize(const GraphScene& scene, const QRectF& room);
    /// The room that all of it takes at this size.
    static QSizeF roomFor(const learn::StateGraph& graph, double size);
    static QPointF placeOf(const learn::StateGraph::Node& node) { return {static_cast<double>(node.column), node.row}; }
    /// What the view should keep in sight at this moment.
    static QPointF focusOf(const GraphScene& scene);

    double size() const { return m_size; }
    QSizeF nodeSize() const { return m_nodeSize; }
    /// From one column, and one row, to the next.
    QSizeF pitch() const { return m_pitch; }
    /// The room below the header.
    const QRectF& body() const { return m_body; }

    QPointF pointOf(QPointF place) const {
        return m_origin + QPointF(place.x() * m_pitch.width(), place.y() * m_pitch.height());
    }
    QPointF placeAt(QPointF point) const {
        return {(point.x() - m_origin.x()) / m_pitch.width(), (point.y() - m_origin.y()) / m_pitch.height()};
    }
    QRectF rectOf(const learn::StateGraph::Node& node) const;
    /// The node that is drawn there, or within a few pixels; else `kNone`.
    int nodeAt(const GraphScene& scene, QPointF point) const;

private:
    double m_size;
    QSizeF m_nodeSize;
    QRectF m_body;
    QSizeF m_pitch;
    QPointF m_origin;
};

} // namespace tiltbox::gui
