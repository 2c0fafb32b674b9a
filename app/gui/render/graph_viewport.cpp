#include "gui/render/graph_viewport.h"

#include <cmath>

namespace tiltbox::gui {
namespace {

constexpr QMarginsF kRoomMargins(8, GraphViewport::kHeaderHeight + 4, 8, 6);

/// A board's sides, as shares of the longer one.
QSizeF shapeOf(const learn::StateGraph& graph) {
    const Board& board = graph.search().board();
    return QSizeF(board.columns(), board.rows()) / std::max(board.columns(), board.rows());
}

/// For a size of 1: a board, with room beside it for an edge and its arrow.
QSizeF tightPitchOf(const learn::StateGraph& graph) {
    return shapeOf(graph) + QSizeF(0.65, 0.2);
}

/// In columns and rows, with half of one to spare all round.
QRectF extentOf(const learn::StateGraph& graph) {
    double top = 0;
    double bottom = 0;
    for (const std::vector<int>& column : graph.columns()) {
        top = std::min(top, graph.nodes()[column.front()].row);
        bottom = std::max(bottom, graph.nodes()[column.back()].row);
    }
    return {-0.5, top - 0.5, std::max(1.0, static_cast<double>(graph.columns().size())), bottom - top + 1};
}

/// Along one axis: where place 0 goes.
double originOf(double first, double length, double focus, double roomStart, double roomLength) {
    if (length <= roomLength + 0.5)
        return roomStart + (roomLength - length) / 2 - first;
    return std::clamp(roomStart + roomLength / 2 - focus, roomStart + roomLength - first - length, roomStart - first);
}

} // namespace

GraphViewport::GraphViewport(const learn::StateGraph& graph, const QRectF& room, double size, QPointF focus)
    : m_size(size), m_nodeSize(shapeOf(graph) * size), m_body(room.marginsRemoved(kRoomMargins)) {
    constexpr QSizeF kLoosestPitch(150, 56);
    const QRectF extent = extentOf(graph);
    const QSizeF filling(m_body.width() / extent.width(), m_body.height() / extent.height());
    m_pitch = filling.boundedTo(kLoosestPitch).expandedTo(tightPitchOf(graph) * size);
    const double across = m_pitch.width();
    const double down = m_pitch.height();
    m_origin = {
        originOf(extent.left() * across, extent.width() * across, focus.x() * across, m_body.left(), m_body.width()),
        originOf(extent.top() * down, extent.height() * down, focus.y() * down, m_body.top(), m_body.height())};
}

double GraphViewport::sizeToFit(const learn::StateGraph& graph, const QRectF& room) {
    constexpr double kLargestFitted = 104;
    const QSizeF body = room.marginsRemoved(kRoomMargins).size();
    const QSizeF needed = roomFor(graph, 1).shrunkBy(kRoomMargins);
    return std::clamp(std::min(body.width() / needed.width(), body.height() / needed.height()), 0.01, kLargestFitted);
}

double GraphViewport::readableSize(const learn::StateGraph& graph) {
    const Board& board = graph.search().board();
    return std::clamp(7.0 * std::max(board.rows(), board.columns()), 48.0, 120.0);
}

double GraphViewport::firstSize(const GraphScene& scene, const QRectF& room) {
    constexpr double kMaxScreensTall = 5;
    const learn::StateGraph& graph = *scene.graph;
    const double fitting = sizeToFit(graph, room);
    const double readable = readableSize(graph);
    // A lesson's graph grows, so only what has been queued counts.
    const auto isDrawn = [&scene](int node) { return scene.standingOf(node) != GraphScene::Standing::Hidden; };
    const bool isTooTall = std::ranges::any_of(graph.columns(), [&](const std::vector<int>& column) {
        return static_cast<double>(std::ranges::count_if(column, isDrawn)) * tightPitchOf(graph).height() * readable >
               kMaxScreensTall * room.height();
    });
    const bool hasEnded = scene.step && *scene.step >= graph.search().lastStep();
    return fitting >= 0.75 * readable || isTooTall || hasEnded ? fitting : readable;
}

QSizeF GraphViewport::roomFor(const learn::StateGraph& graph, double size) {
    const QRectF extent = extentOf(graph);
    const QSizeF pitch = tightPitchOf(graph) * size;
    return QSizeF(extent.width() * pitch.width(), extent.height() * pitch.height()).grownBy(kRoomMargins);
}

QPointF GraphViewport::focusOf(const GraphScene& scene) {
    const std::vector<learn::StateGraph::Node>& nodes = scene.graph->nodes();
    if (scene.current != learn::kNone)
        return placeOf(nodes[scene.current]);
    // A state of the frontier that leads to the win; else its middle; with none, the last state that the search has got
    // to.
    QPointF sum;
    QPointF last;
    int count = 0;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        const GraphScene::Standing standing = scene.standingOf(node);
        if (standing == GraphScene::Standing::InFrontier) {
            if (nodes[node].waysToWin > 0)
                return placeOf(nodes[node]);
            sum += placeOf(nodes[node]);
            ++count;
        } else if (standing == GraphScene::Standing::Behind) {
            last = placeOf(nodes[node]);
        }
    }
    return count > 0 ? sum / count : last;
}

QRectF GraphViewport::rectOf(const learn::StateGraph::Node& node) const {
    QRectF rect(QPointF(), m_nodeSize);
    rect.moveCenter(pointOf(placeOf(node)));
    return rect;
}

int GraphViewport::nodeAt(const GraphScene& scene, QPointF point) const {
    constexpr double kReach = 5;
    const learn::StateGraph& graph = *scene.graph;
    const QPointF place = placeAt(point);
    const auto column = std::lround(place.x());
    if (column < 0 || column >= std::ssize(graph.columns()))
        return learn::kNone;
    const int nearest = std::ranges::min(graph.columns()[column], {},
                                         [&](int node) { return std::abs(graph.nodes()[node].row - place.y()); });
    const bool isHit = rectOf(graph.nodes()[nearest]).adjusted(-kReach, -kReach, kReach, kReach).contains(point);
    return isHit && scene.standingOf(nearest) != GraphScene::Standing::Hidden ? nearest : learn::kNone;
}

} // namespace tiltbox::gui
