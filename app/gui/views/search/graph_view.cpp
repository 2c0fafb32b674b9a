#include "gui/views/search/graph_view.h"

#include "gui/model/search/lesson_words.h"
#include "gui/render/graph_renderer.h"

#include <QApplication>
#include <QPainter>

namespace tiltbox::gui {
namespace {

double middleRowOfRoute(const GraphScene& scene) {
    double top = scene.graph->nodes().front().row;
    double bottom = top;
    for (const int edge : scene.route) {
        const double row = scene.graph->nodes()[scene.graph->edges()[edge].to].row;
        top = std::min(top, row);
        bottom = std::max(bottom, row);
    }
    return (top + bottom) / 2;
}

} // namespace

GraphView::GraphView(const Workspace& workspace, const char* name)
    : ZoomableView(tr("State graph"), name), m_workspace(workspace) {}

void GraphView::setScene(GraphScene scene, bool isOutdated) {
    const GraphScene before = std::exchange(m_scene, std::move(scene));
    m_isOutdated = isOutdated;
    if (std::exchange(m_boardId, m_workspace.document.current().id) != m_workspace.document.current().id)
        m_zoom = {};
    if (before.graph == m_scene.graph)
        m_scene.pointed = before.pointed;
    else
        m_followed.reset();
    follow();
    update();
    emit viewChanged();
}

void GraphView::pairWith(GraphView& other) {
    m_partner = &other;
    other.m_partner = this;
}

void GraphView::follow() {
    if (!m_scene.graph)
        return;
    // Only when the timeline has moved, so that a view that was dragged elsewhere stays there.
    const QPointF place = GraphViewport::focusOf(m_scene);
    if (std::exchange(m_followed, place) == place)
        return;
    const GraphViewport view = *viewport();
    const QPointF point = view.pointOf(place);
    const QRectF& body = view.body();
    // With its neighbours, which are what the next step is about.
    if (std::abs(point.x() - body.center().x()) > body.width() / 2 - 1.5 * view.pitch().width())
        m_focus.setX(place.x());
    if (std::abs(point.y() - body.center().y()) > body.height() / 2 - 1.5 * view.pitch().height())
        m_focus.setY(place.y());
    // At the start, as much of the solution as can share the view with it.
    if (m_scene.current == 0 && !m_scene.step && !m_scene.hidesTheRest) {
        const double rowsToSpare = std::max(0.0, body.height() / 2 / view.pitch().height() - 1);
        m_focus.setY(std::clamp(middleRowOfRoute(m_scene), place.y() - rowsToSpare, place.y() + rowsToSpare));
    }
}

double GraphView::ownSize() const {
    return m_zoom.isFitted ? GraphViewport::sizeToFit(*m_scene.graph, rect())
                           : m_zoom.size.value_or(GraphViewport::firstSize(m_scene, rect()));
}

std::optional<GraphViewport> GraphView::viewport() const {
    if (!m_scene.graph)
        return std::nullopt;
    const bool isPaired = m_partner && m_partner->m_scene.graph;
    return GraphViewport(*m_scene.graph, rect(), isPaired ? std::min(ownSize(), m_partner->ownSize()) : ownSize(),
                         m_focus);
}

int GraphView::zoomPercent() const {
    return m_scene.graph ? std::max(1, qRound(100 * viewport()->size() / kSizeAtFullZoom)) : 100;
}

void GraphView::setZoom(Zoom zoom) {
    for (GraphView* each : {this, m_partner ? m_partner : this}) {
        each->m_zoom = zoom;
        each->hover(std::nullopt);
    }
}

void GraphView::fit() {
    setZoom({.isFitted = true});
}

void GraphView::zoomAround(QPointF point, double factor) {
    const std::optional<GraphViewport> before = viewport();
    if (!before)
        return;
    const double least = std::min(GraphViewport::sizeToFit(*m_scene.graph, rect()), before->size());
    setZoom({std::clamp(before->size() * factor, least, GraphViewport::kLargestSize)});
    const QSizeF pitch = viewport()->pitch();
    const QPointF toMiddle = before->body().center() - point;
    m_focus = before->placeAt(point) + QPointF(toMiddle.x() / pitch.width(), toMiddle.y() / pitch.height());
}

void GraphView::panBy(QPointF shift) {
    if (const std::optional<GraphViewport> view = viewport())
        m_focus = view->placeAt(view->body().center() - shift);
    update();
}

void GraphView::hover(std::optional<QPointF> point) {
    m_scene.pointed = point && m_scene.graph ? viewport()->nodeAt(m_scene, *point) : learn::kNone;
    setCursor(m_scene.pointed == learn::kNone ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
    emit viewChanged();
}

QString GraphView::describePointed() const {
    if (m_scene.pointed == learn::kNone)
        return {};
    return entryInWords(m_scene.graph->search(), m_scene.graph->nodes()[m_scene.pointed].entry,
                        m_workspace.preferences.origin());
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    m_followed.reset();
    follow();
    emit viewChanged();
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop);
    if (const std::optional<GraphViewport> view = viewport())
        paintGraph(painter, m_scene, *view, rect(), theme(), theme().backdrop);
    if (m_isOutdated)
        painter.fillRect(rect(), withAlpha(theme().backdrop, 0.65));
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_pressPoint = event->position();
    m_isDragging = false;
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressPoint && (event->position() - *m_pressPoint).manhattanLength() >= QApplication::startDragDistance())
        m_isDragging = true;
    if (m_pressPoint && m_isDragging) {
        setCursor(Qt::ClosedHandCursor);
        panBy(event->position() - *std::exchange(m_pressPoint, event->position()));
    } else {
        hover(event->position());
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    m_pressPoint.reset();
    hover(event->position());
    if (!std::exchange(m_isDragging, false) && event->button() == Qt::LeftButton && m_scene.pointed != learn::kNone)
        emit stateClicked(m_scene.graph.get(), m_scene.pointed);
}

} // namespace tiltbox::gui
