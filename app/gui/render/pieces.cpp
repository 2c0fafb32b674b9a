#include "gui/render/pieces.h"

#include "gui/puzzles/puzzle_look.h"
#include "gui/puzzles/shapes.h"

namespace tiltbox::gui {

void paintPiece(QPainter& painter, Piece piece, const QRectF& cell, const Theme& theme, bool onTarget, double turn) {
    constexpr double kSideOfShapes = 100;
    constexpr double kMinDetailedSize = 14;
    const PieceLook* look = piece == Piece::Wall ? nullptr : &lookOf(piece);
    // At a few pixels a shape is only a blur, and there may be thousands to draw.
    if (cell.width() < 4.5) {
        painter.fillRect(cell, look ? (look->speck.isValid() ? look->speck : look->colour) : theme.wall);
        return;
    }
    const Pose pose{cell.width() >= kMinDetailedSize, onTarget, turn, theme.isDark()};
    painter.save();
    painter.translate(cell.center());
    const double scale = cell.width() / kSideOfShapes * (pose.isDetailed ? 1 : 1.3);
    painter.scale(scale, scale);
    if (look) {
        look->paint(painter, look->colour, pose);
    } else {
        painter.setPen(QPen(theme.muted, 4));
        painter.setBrush(theme.wall);
        painter.drawRoundedRect(QRectF(-36, -36, 72, 72), 10, 10);
    }
    painter.restore();
}

QColor inkOf(Piece piece, const Theme& theme) {
    const QColor& colour = lookOf(piece).colour;
    if (theme.isDark())
        return mixed(colour, Qt::white, 0.35);
    return colour.darker(std::max(100, qGray(colour.rgb()) - 10));
}

void paintArrow(QPainter& painter, Direction direction, const QRectF& square, const QColor& colour, double thickness) {
    const Position unit = Position().neighbour(direction);
    const QPointF along = QPointF(unit.column, unit.row) * square.width() / 2;
    const QPointF across = QPointF(along.y(), along.x()) * 0.8;
    const QPointF centre = square.center();
    painter.setPen(roundPen(colour, thickness));
    painter.drawLine(centre - along, centre + along);
    painter.drawPolyline(QPolygonF{{centre + along * 0.2 + across, centre + along, centre + along * 0.2 - across}});
}

void paintCross(QPainter& painter, const QRectF& square, const QColor& colour, double thickness) {
    painter.setPen(roundPen(colour, thickness));
    painter.drawLine(square.topLeft(), square.bottomRight());
    painter.drawLine(square.topRight(), square.bottomLeft());
}

QRectF shrunkBy(const QRectF& square, double share) {
    const double margin = square.width() * share;
    return square.adjusted(margin, margin, -margin, -margin);
}

QFont fontOfSize(double pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace tiltbox::gui
