#include "gui/views/common/editor_overlay.h"

#include "gui/render/pieces.h"

namespace tiltbox::gui {
namespace {

/// With a white edge, so that it shows on walls and on heat alike.
void paintOutline(QPainter& painter, const QRectF& rect, double width, Qt::PenStyle style) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, width + 2));
    painter.drawRoundedRect(rect, 3, 3);
    painter.setPen(QPen(theme().accent, width, style));
    painter.drawRoundedRect(rect, 3, 3);
}

} // namespace

void paintEditorOverlay(QPainter& painter, const Editor& editor, const Board& board, const Viewport& view,
                        std::optional<Position> pointed) {
    if (const std::optional<Area>& selection = editor.selection()) {
        painter.fillRect(view.rectOf(*selection), withAlpha(theme().accent, 0.16));
        paintOutline(painter, view.rectOf(*selection), 2, Qt::DashLine);
    }
    if (!pointed || editor.isInGesture())
        return;
    const QRectF cell = view.rectOf(*pointed);
    if (editor.tool().purpose() == Tool::Purpose::Paints) {
        const std::optional<Piece> piece = editor.piece();
        painter.setOpacity(0.55);
        if (!piece)
            paintCross(painter, shrunkBy(cell, 0.3), theme().bad, std::max(1.5, cell.width() / 14));
        else if (!board.at(*pointed).isOccupied())
            paintPiece(painter, *piece, cell, theme());
        painter.setOpacity(1);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawRoundedRect(cell.adjusted(0.75, 0.75, -0.75, -0.75), 2, 2);
}

void paintCellCursor(QPainter& painter, const QRectF& cell) {
    paintOutline(painter, cell, 3, Qt::SolidLine);
}

void paintEdgeHandles(QPainter& painter, const QRectF& board) {
    const QRectF around = board.adjusted(-5, -5, 5, 5);
    const QPointF middle = board.center();
    painter.setPen(QPen(withAlpha(theme().muted, 0.6), 4, Qt::SolidLine, Qt::RoundCap));
    for (const double y : {around.top(), around.bottom()})
        painter.drawLine(QLineF(middle.x() - 14, y, middle.x() + 14, y));
    for (const double x : {around.left(), around.right()})
        painter.drawLine(QLineF(x, middle.y() - 14, x, middle.y() + 14));
}

void paintNewSize(QPainter& painter, const Area& area, const Viewport& view) {
    const QRectF rect = view.rectOf(area);
    painter.fillRect(rect, withAlpha(theme().accent, 0.12));
    paintOutline(painter, rect, 2, Qt::DashLine);
    QRectF label(0, 0, 110, 34);
    label.moveCenter(rect.intersected(painter.window()).center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(label, 8, 8);
    painter.setPen(Qt::white);
    painter.setFont(fontOfSize(16, QFont::DemiBold));
    painter.drawText(label, Qt::AlignCenter, QStringLiteral("%1 × %2").arg(area.rows).arg(area.columns));
}

} // namespace tiltbox::gui
