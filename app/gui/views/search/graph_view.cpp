#include "gui/views/search/graph_view.h"

#include "gui/puzzles/names.h"
#include "gui/render/graph_renderer.h"
#include "gui/views/common/wheel.h"
#include "messages/messages.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tiltbox::gui {

GraphView::GraphView(Workspace& workspace, int pane) : m_workspace(workspace), m_pane(pane) {
    setObjectName(pane == 0 ? "graph" : "wrongGraph");
    setAccessibleName(tr("State graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(150, 90);
    connect(&workspace, &Workspace::changed, this, &GraphView::refresh);
    refresh();
}

void GraphView::refresh() {
    const GraphScene before = std::exchange(m_scene, m_workspace.graphScene(m_pane));
    if (std::exchange(m_boardId, m_workspace.document.current().id) != m_workspace.document.current().id ||
        before.step.has_value() != m_scene.step.has_value()) {
        m_size.reset();
        m_isFitted = false;
    }
    if (before.graph == m_scene.graph)
        m_scene.pointed = before.pointed;
    else
        m_followed.reset();
    // Only when the timeline has moved, so that a view that was dragged elsewhere stays there.
    if (m_scene.graph)
        if (const QPointF place = GraphViewport::focusOf(m_scene); std::exchange(m_followed, place) != place)
            keepInSight(place);
    update();
    emit viewChanged();
}

void GraphView::keepInSight(QPointF place) {
    const GraphViewport view = *viewport();
    const QPointF point = view.pointOf(place);
    const QRectF& body = view.body();
    // With its neighbours, which are what the next step is about.
    if (std::abs(point.x() - body.center().x()) > body.width() / 2 - 1.5 * view.pitch().width())
        m_focus.setX(place.x());
    if (std::abs(point.y() - body.center().y()) > body.height() / 2 - 1.5 * view.pitch().height())
        m_focus.setY(place.y());
}

std::optional<GraphViewport> GraphView::viewport() const {
    if (!m_scene.graph)
        return std::nullopt;
    const double fitting = GraphViewport::sizeToFit(*m_scene.graph, rect());
    const double size = m_isFitted ? fitting : m_size.value_or(GraphViewport::firstSize(m_scene, rect()));
    return GraphViewport(*m_scene.graph, rect(), size, m_focus);
}

int GraphView::zoomPercent() const {
    constexpr double kSizeAtFullZoom = 48;
    return m_scene.graph ? std::max(1, qRound(100 * viewport()->size() / kSizeAtFullZoom)) : 100;
}

void GraphView::fit() {
    m_isFitted = true;
    hover(std::nullopt);
}

void GraphView::zoomAround(QPointF point, double factor) {
    const std::optional<GraphViewport> before = viewport();
    if (!before)
        return;
    const double least = std::min(GraphViewport::sizeToFit(*m_scene.graph, rect()), before->size());
    m_size = std::clamp(before->size() * factor, least, GraphViewport::kLargestSize);
    m_isFitted = false;
    const QSizeF pitch = viewport()->pitch();
    const QPointF toMiddle = before->body().center() - point;
    m_focus = before->placeAt(point) + QPointF(toMiddle.x() / pitch.width(), toMiddle.y() / pitch.height());
    hover(std::nullopt);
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
    const learn::RecordedSearch& search = m_scene.graph->search();
    return stateInWords(search.stateOf(m_scene.graph->nodes()[m_scene.pointed].entry),
                        m_workspace.preferences.origin()) +
           " · " + describe(search.board().kind(), m_scene.graph->entryOf(m_scene.pointed).cost);
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover(std::nullopt);
    } else if (event->type() == QEvent::Resize) {
        m_followed.reset();
        refresh();
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop);
    if (const std::optional<GraphViewport> view = viewport()) {
        paintGraph(painter, m_scene, *view, rect(), theme(), theme().backdrop);
        if (!m_scene.step && m_workspace.solver.isDimmed())
            painter.fillRect(rect(), withAlpha(theme().backdrop, 0.65));
        return;
    }
    const bool isComing =
        m_workspace.solver.isRunning() || m_workspace.graph.isWorking() || m_workspace.lesson.isWorking();
    painter.setPen(theme().muted);
    painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     isComing ? tr("Searching…")
                              : tr("The state graph needs a finished board that has been searched."));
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
    // The graph may have been replaced since the last round of changes.
    refresh();
    hover(event->position());
    if (!std::exchange(m_isDragging, false) && event->button() == Qt::LeftButton && m_scene.pointed != learn::kNone)
        m_workspace.pressState(m_pane, m_scene.pointed);
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (scrolls(*event))
        panBy(event->pixelDelta());
    else
        zoomAround(event->position(), zoomFactorOf(*event));
    hover(event->position());
}

} // namespace tiltbox::gui
