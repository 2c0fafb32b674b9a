#include "gui/views/common/canvas.h"

#include "board/transform.h"
#include "gui/base/words.h"
#include "gui/render/renderer.h"
#include "gui/views/common/editor_overlay.h"
#include "gui/views/common/wheel.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace tiltbox::gui {
namespace {

constexpr double kCellAtFullZoom = 48;
constexpr QMarginsF kMargins(44, 32, 28, 22);

} // namespace

Canvas::Canvas(Workspace& workspace, int pane) : m_workspace(workspace), m_pane(pane) {
    setObjectName(pane == 0 ? "canvas" : "wrongCanvas");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(150, 90);
    connect(&workspace, &Workspace::changed, this, &Canvas::refresh);
    connect(&workspace.timeline, &Timeline::moved, this, &Canvas::followPiece);
}

void Canvas::refresh() {
    if (std::exchange(m_boardId, m_workspace.document.current().id) != m_workspace.document.current().id) {
        m_view.reset();
        m_edgeDrag.reset();
    }
    const Position cursor = m_workspace.editor.cursor();
    if (m_workspace.mode() == Workspace::Mode::Cursor) {
        const QRectF cell = viewport().rectOf(cursor);
        if (std::exchange(m_lastCursor, cursor) != cursor && m_view &&
            !QRectF(rect()).marginsRemoved(kMargins).contains(cell))
            panBy(QRectF(rect()).center() - cell.center());
        // Setting it tells screen readers.
        if (const QString words = m_workspace.describeCell(cursor); words != accessibleDescription())
            setAccessibleDescription(words);
    }
    followPiece();
    emit viewChanged();
}

void Canvas::followPiece() {
    update();
    // Only as the timeline moves, so that a paused board can be looked over.
    const double time = m_workspace.timeline.moment().time;
    if (std::exchange(m_followedTime, time) == time || !m_view || m_workspace.timeline.isAtRest())
        return;
    const Scene scene = m_workspace.scene(m_pane);
    const State start = stateOf(scene.board);
    const auto lead =
        std::ranges::find(scene.sprites.rbegin(), scene.sprites.rend(), start.front().piece, &Sprite::piece);
    if (lead == scene.sprites.rend() || QRectF(rect()).contains(m_view->rectOf(scene.board.area())))
        return;
    const QPointF point = m_view->centreOf(lead->at);
    const QRectF middle = QRectF(rect()).adjusted(width() / 5.0, height() / 5.0, -width() / 5.0, -height() / 5.0);
    panBy(QPointF(std::clamp(point.x(), middle.left(), middle.right()),
                  std::clamp(point.y(), middle.top(), middle.bottom())) -
          point);
}

Viewport Canvas::viewport() const {
    const double largestCell = m_workspace.isPresenting() ? 200 : 96;
    Viewport view =
        m_view.value_or(Viewport::fitting(m_workspace.document.board().area(), QRectF(rect()).marginsRemoved(kMargins),
                                          devicePixelRatioF(), largestCell));
    view.pixelRatio = devicePixelRatioF();
    return view;
}

int Canvas::zoomPercent() const {
    return qRound(100 * viewport().cellSize / kCellAtFullZoom);
}

void Canvas::fit() {
    m_view.reset();
    refresh();
}

void Canvas::zoomAround(QPointF point, double factor) {
    Viewport view = viewport();
    const double size = std::clamp(view.cellSize * factor, 1.0, 240.0);
    view.origin = point - (point - view.origin) * size / view.cellSize;
    view.cellSize = size;
    setView(view);
}

void Canvas::panBy(QPointF shift) {
    Viewport view = viewport();
    view.origin += shift;
    setView(view);
}

void Canvas::setView(Viewport view) {
    // Part of the board always stays in sight.
    constexpr double kKept = 60;
    const QSizeF board = view.rectOf(m_workspace.document.board().area()).size();
    view.origin = {std::clamp(view.origin.x(), kKept - board.width(), width() - kKept),
                   std::clamp(view.origin.y(), kKept - board.height(), height() - kKept)};
    m_view = view;
    update();
    emit viewChanged();
}

std::optional<Position> Canvas::pointedCell() const {
    return m_workspace.mode() == Workspace::Mode::Cursor ? m_workspace.editor.cursor() : m_hovered;
}

bool Canvas::isEditable() const {
    return m_workspace.timeline.isAtRest() && !m_workspace.isPresenting() &&
           m_workspace.mode() != Workspace::Mode::Lesson;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Viewport view = viewport();
    const Area area = m_workspace.document.board().area();
    painter.fillRect(rect(), theme().backdrop);
    Scene scene = m_workspace.scene(m_pane);
    scene.pointed = pointedCell();
    paintScene(painter, scene, view, rect(), theme());
    paintRulers(painter, area, view, rect(), m_workspace.preferences.origin(), theme());

    painter.setRenderHint(QPainter::Antialiasing);
    if (isEditable()) {
        paintEditorOverlay(painter, m_workspace.editor, m_workspace.document.board(), view,
                           m_edgeDrag ? std::nullopt : pointedCell());
        if (underMouse())
            paintEdgeHandles(painter, view.rectOf(area));
    }
    if (m_workspace.mode() == Workspace::Mode::Cursor)
        paintCellCursor(painter, view.rectOf(m_workspace.editor.cursor()));
    if (m_edgeDrag)
        paintNewSize(painter, m_edgeDrag->area(), view);
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover(std::nullopt);
    } else if (event->type() == QEvent::Resize) {
        emit viewChanged();
    } else if (event->type() == QEvent::ToolTip) {
        // It would cover the lines to a marble's partners, and the status bar says the same.
        if (const auto heat = m_workspace.visibleHeat(); heat && heat->crowd)
            return true;
        const auto* help = static_cast<QHelpEvent*>(event);
        const Position cell = viewport().cellAt(help->pos());
        QToolTip::showText(help->globalPos(), plainToolTip(m_workspace.describeCell(cell).replace(" · ", "\n")), this,
                           viewport().rectOf(cell).toRect());
        return true;
    }
    return QWidget::event(event);
}

void Canvas::hover(std::optional<QPointF> point) {
    const Board& board = m_workspace.document.board();
    const Position cell = viewport().cellAt(point.value_or(QPointF()));
    m_hovered = point && board.contains(cell) ? std::optional(cell) : std::nullopt;
    if (m_heldButton == Qt::NoButton) {
        const Qt::Edges edges =
            point && isEditable() ? EdgeDrag::edgesNear(*point, viewport().rectOf(board.area())) : Qt::Edges();
        const bool canGrab =
            m_hovered && isEditable() && m_workspace.editor.tool().movesPieces() && board.at(cell).isOccupied();
        setCursor(canGrab ? Qt::OpenHandCursor : EdgeDrag::cursorFor(edges));
    }
    update();
    emit viewChanged();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (m_heldButton != Qt::NoButton && event->buttons().testFlag(m_heldButton) && event->button() != m_heldButton)
        return;
    m_heldButton = event->button();
    const Area area = m_workspace.document.board().area();
    const Position cell = viewport().cellAt(event->position());
    const Qt::Edges edges =
        isEditable() ? EdgeDrag::edgesNear(event->position(), viewport().rectOf(area)) : Qt::Edges();
    const bool isLeft = event->button() == Qt::LeftButton;
    if (isLeft && edges) {
        m_edgeDrag.emplace(area, edges, event->position());
    } else if (event->button() == Qt::MiddleButton ||
               (isLeft && (event->modifiers().testFlag(Qt::AltModifier) || !area.contains(cell)))) {
        m_panPoint = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (area.contains(cell)) {
        m_workspace.editor.setCursor(cell);
        m_workspace.press(cell, !isLeft, event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_panPoint)
        panBy(event->position() - *std::exchange(m_panPoint, event->position()));
    else if (m_edgeDrag)
        m_edgeDrag->moveTo(event->position(), viewport().cellSize);
    else if (m_heldButton != Qt::NoButton)
        m_workspace.drag(viewport().cellAt(event->position()));
    hover(event->position());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_heldButton)
        return;
    mouseMoveEvent(event);
    m_heldButton = Qt::NoButton;
    m_panPoint.reset();
    m_workspace.release();
    if (const std::optional<EdgeDrag> drag = std::exchange(m_edgeDrag, std::nullopt))
        m_workspace.document.editBoard(resized(m_workspace.document.board(), drag->area()), tr("Resize"));
    hover(event->position());
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (scrolls(*event))
        panBy(event->pixelDelta());
    else
        zoomAround(event->position(), zoomFactorOf(*event));
    hover(event->position());
}

} // namespace tiltbox::gui
