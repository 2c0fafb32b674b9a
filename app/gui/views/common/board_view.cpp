#include "gui/views/common/board_view.h"

#include "gui/base/widgets.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/render/renderer.h"

#include <QPainter>
#include <QToolTip>

namespace tiltbox::gui {

BoardView::BoardView(Workspace& workspace, const char* name) : ZoomableView(tr("Board"), name), m_workspace(workspace) {
    scaleFont(this, 1.05, QFont::Bold);
}

void BoardView::setScene(Scene scene) {
    const quint64 boardId = m_workspace.document.current().id;
    const bool isAnother = std::exchange(m_boardId, boardId) != boardId;
    const bool isOtherSize = scene.board.area() != m_scene.board.area();
    m_scene = std::move(scene);
    if (isAnother || isOtherSize)
        m_view.reset();
    if (m_hovered && !m_scene.board.contains(*m_hovered))
        m_hovered.reset();
    update();
}

void BoardView::setSceneAndFollow(Scene scene) {
    const Piece lead = scene.board.count(Piece::Player) > 0 ? Piece::Player : Piece::Red;
    const auto placeOfLead = [this, lead]() -> std::optional<QPointF> {
        const auto sprite = std::ranges::find(m_scene.sprites.rbegin(), m_scene.sprites.rend(), lead, &Sprite::piece);
        return sprite == m_scene.sprites.rend() ? std::nullopt : std::optional(sprite->at);
    };
    const std::optional<QPointF> before = placeOfLead();
    const bool isSameBoard = scene.board == m_scene.board;
    setScene(std::move(scene));
    // Only as it moves, so that a paused board can be looked over.
    if (const std::optional<QPointF> now = placeOfLead(); isSameBoard && now && now != before)
        keepInSight(viewport().centreOf(*now));
}

void BoardView::keepInSight(QPointF point) {
    if (!m_view || QRectF(rect()).contains(m_view->rectOf(m_scene.board.area())))
        return;
    const QRectF middle = QRectF(rect()).adjusted(width() / 5.0, height() / 5.0, -width() / 5.0, -height() / 5.0);
    panBy(QPointF(std::clamp(point.x(), middle.left(), middle.right()),
                  std::clamp(point.y(), middle.top(), middle.bottom())) -
          point);
}

void BoardView::pairWith(BoardView& other) {
    m_partner = &other;
    other.m_partner = this;
}

QRect BoardView::titleRoom() const {
    const int lines = width() < 260 ? 3 : 2;
    return {10, 0, width() - 14, m_isTitled ? lines * fontMetrics().lineSpacing() + 8 : 0};
}

Viewport BoardView::viewport() const {
    QMarginsF margins = m_rulers == Rulers::Never ? QMarginsF(12, 14, 12, 14) : QMarginsF(36, 28, 22, 18);
    margins.setTop(std::max<double>(margins.top(), titleRoom().height()));
    const double largestCell = m_workspace.isPresenting() ? 200 : 96;
    Viewport view = m_view.value_or(
        Viewport::fitting(m_scene.board.area(), QRectF(rect()) - margins, devicePixelRatioF(), largestCell));
    view.pixelRatio = devicePixelRatioF();
    return view;
}

void BoardView::zoomAround(QPointF point, double factor) {
    Viewport view = viewport();
    const double size = std::clamp(view.cellSize * factor, 1.0, 240.0);
    view.origin = point - (point - view.origin) * size / view.cellSize;
    view.cellSize = size;
    setView(view);
}

void BoardView::panBy(QPointF shift) {
    Viewport view = viewport();
    view.origin += shift;
    setView(view);
}

void BoardView::setView(std::optional<Viewport> view) {
    // Part of the board always stays in sight.
    constexpr double kKept = 40;
    if (view) {
        const QSizeF board = view->rectOf(m_scene.board.area()).size();
        view->origin = {std::clamp(view->origin.x(), kKept - board.width(), width() - kKept),
                        std::clamp(view->origin.y(), kKept - board.height(), height() - kKept)};
    }
    for (BoardView* each : {this, m_partner ? m_partner : this}) {
        each->m_view = view;
        each->update();
    }
    emit viewChanged();
}

QString BoardView::describePointed() const {
    const std::optional<Position> cell = pointedCell();
    return cell ? describeCell(*cell) : QString();
}

QString BoardView::describeCell(Position cell) const {
    const Board& board = m_scene.board;
    if (!board.contains(cell))
        return {};
    Cell contents = board.at(cell);
    if (const std::optional<Piece> top = contents.top(); top && isMover(*top))
        contents = contents.without(*top);
    for (const Sprite& sprite : m_scene.sprites)
        if (sprite.at == pointOf(cell))
            contents = contents.with(sprite.piece);
    const QString place = sentence(placeName(cell, m_workspace.preferences.origin())) + ": " + cellContents(contents);
    const bool hasHeat = m_scene.heat && !m_scene.isOutdated && std::ssize(m_scene.heat->cells) == board.cellCount();
    const QString value = hasHeat ? describeHeat(*m_scene.heat, board.indexOf(cell)) : QString();
    return value.isEmpty() ? place : place + " · " + value;
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Viewport view = viewport();
    const Area area = m_scene.board.area();
    painter.fillRect(rect(), theme().backdrop);
    paintScene(painter, m_scene, view, rect(), theme());
    if (m_view && !m_scene.title.text.isEmpty())
        painter.fillRect(0, 0, width(), titleRoom().height(), theme().backdrop);
    paintSceneTitle(painter, m_scene.title,
                    view.rectOf(area).translated(0, m_view ? titleRoom().height() - view.origin.y() : 0), titleRoom(),
                    theme());
    if (m_scene.title.text.isEmpty() &&
        (m_rulers == Rulers::Always || (m_rulers == Rulers::UnderPointer && pointedCell())))
        paintRulers(painter, area, view, rect(), m_workspace.preferences.origin(), theme());
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        emit viewChanged();
    // Elsewhere the cell says it all, and a tip would only be in the way.
    if (event->type() == QEvent::ToolTip && m_scene.heat && m_scene.heat->mode == HeatMode::WhatIf) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Position cell = viewport().cellAt(help->pos());
        QToolTip::showText(help->globalPos(), plainToolTip(describeCell(cell).replace(" · ", "\n")), this,
                           viewport().rectOf(cell).toRect());
        return true;
    }
    return ZoomableView::event(event);
}

void BoardView::hover(std::optional<QPointF> point) {
    const Position cell = viewport().cellAt(point.value_or(QPointF()));
    m_hovered = point && m_scene.board.contains(cell) ? std::optional(cell) : std::nullopt;
    update();
    emit viewChanged();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (isButtonHeld() && event->buttons().testFlag(m_heldButton) && event->button() != m_heldButton)
        return;
    m_heldButton = event->button();
    const Position cell = viewport().cellAt(event->position());
    const bool isOnBoard = m_scene.board.contains(cell);
    const bool isLeft = event->button() == Qt::LeftButton;
    hover(event->position());
    if (event->button() == Qt::MiddleButton ||
        (isLeft && (event->modifiers().testFlag(Qt::AltModifier) || !isOnBoard))) {
        m_panPoint = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (isOnBoard) {
        emit pressed(cell, !isLeft);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (m_panPoint && event->position() != *m_panPoint)
        panBy(event->position() - *std::exchange(m_panPoint, event->position()));
    else if (isButtonHeld() && !m_panPoint)
        emit dragged(viewport().cellAt(event->position()));
    hover(event->position());
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_heldButton)
        return;
    mouseMoveEvent(event);
    m_heldButton = Qt::NoButton;
    m_panPoint.reset();
    unsetCursor();
    emit released();
    hover(event->position());
}

} // namespace tiltbox::gui
