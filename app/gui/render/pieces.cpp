#include "gui/render/pieces.h"

#include <QPainterPath>

namespace tiltbox::gui {
namespace {

/// Pieces are drawn in a square from -50 to 50.
constexpr double kSide = 100;
constexpr double kLeastDetailedSize = 14;

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Strokes and not a font, so that the letters stay sharp while they roll and need no font in an SVG.
QPainterPath letterOn(Piece marble) {
    QPainterPath path({-8, 14});
    path.lineTo(-8, -14);
    path.lineTo(1, -14);
    path.cubicTo(11, -14, 11, 0, 1, 0);
    path.lineTo(-8, 0);
    path.moveTo(1, 0);
    if (marble == Piece::Red) {
        path.lineTo(9, 14);
    } else {
        path.cubicTo(13, 0, 13, 14, 1, 14);
        path.lineTo(-8, 14);
    }
    return path;
}

void paintBall(QPainter& painter, const QColor& colour, double radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 50));
    painter.drawEllipse(QPointF(0, 4), radius + 2, radius + 2);
    QRadialGradient shine({-10, -14}, radius * 1.6);
    shine.setColorAt(0, colour.lighter(130));
    shine.setColorAt(0.5, colour);
    shine.setColorAt(1, colour.darker(125));
    painter.setBrush(shine);
    painter.setPen(QPen(Qt::white, 3.5));
    painter.drawEllipse(QPointF(), radius, radius);
}

void paintMarble(QPainter& painter, Piece piece, bool detailed, double turn) {
    paintBall(painter, colourOf(piece), 32);
    painter.rotate(turn);
    if (detailed)
        painter.strokePath(letterOn(piece), roundPen(piece == Piece::Red ? QColor(Qt::white) : QColor(0x0b2a55), 5));
}

void paintHole(QPainter& painter) {
    QRadialGradient depth({0, 6}, 40);
    depth.setColorAt(0.6, 0x050608);
    depth.setColorAt(1, 0x3a3f4a);
    painter.setBrush(depth);
    painter.setPen(QPen(colourOf(Piece::Hole), 6));
    painter.drawEllipse(QPointF(), 35, 35);
}

void paintPlayer(QPainter& painter, bool detailed) {
    paintBall(painter, colourOf(Piece::Player), 30);
    if (!detailed)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(0, -9), 8, 8);
    painter.drawChord(QRectF(-15, 2, 30, 28), 0, 180 * 16);
}

void paintBox(QPainter& painter, bool detailed, bool onTarget) {
    const QColor colour = onTarget ? colourOf(Piece::Target) : colourOf(Piece::Box);
    const QRectF crate(-32, -32, 64, 64);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 50));
    painter.drawRoundedRect(crate.adjusted(-2, 2, 2, 6), 10, 10);
    painter.setBrush(colour);
    painter.setPen(QPen(Qt::white, 3.5));
    painter.drawRoundedRect(crate, 8, 8);
    if (!detailed)
        return;
    painter.setBrush(Qt::NoBrush);
    if (onTarget) {
        painter.setPen(roundPen(Qt::white, 8));
        painter.drawPolyline(QPolygonF{{{-15, 1}, {-4, 12}, {16, -11}}});
    } else {
        painter.setPen(roundPen(colour.darker(170), 4));
        painter.drawRoundedRect(QRectF(-20, -20, 40, 40), 2, 2);
        painter.drawLine(-19, -19, 19, 19);
        painter.drawLine(-19, 19, 19, -19);
    }
}

void paintTarget(QPainter& painter) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(colourOf(Piece::Target), 7));
    painter.drawRoundedRect(QRectF(-35, -35, 70, 70), 14, 14);
    painter.setBrush(colourOf(Piece::Target));
    painter.drawEllipse(QPointF(), 6, 6);
}

} // namespace

QColor colourOf(Piece piece) {
    switch (piece) {
    case Piece::Red: return 0xd22d2d;
    case Piece::Blue: return 0x5aa7f7;
    case Piece::Hole: return 0xc9a227;
    case Piece::Player: return 0x7446d6;
    case Piece::Box: return 0xb97a35;
    case Piece::Target: return 0x12925f;
    case Piece::Wall: break;
    }
    return Qt::gray;
}

void paintPiece(QPainter& painter, Piece piece, const QRectF& cell, const Theme& theme, bool onTarget, double turn) {
    // At a few pixels a shape is only a blur, and there may be thousands to draw.
    if (cell.width() < 4.5) {
        const QColor colour = piece == Piece::Hole ? QColor(Qt::black) : colourOf(piece);
        painter.fillRect(cell, piece == Piece::Wall ? theme.wall : colour);
        return;
    }
    const bool detailed = cell.width() >= kLeastDetailedSize;
    painter.save();
    painter.translate(cell.center());
    const double scale = cell.width() / kSide * (detailed ? 1 : 1.3);
    painter.scale(scale, scale);
    switch (piece) {
    case Piece::Wall:
        painter.setPen(QPen(theme.muted, 4));
        painter.setBrush(theme.wall);
        painter.drawRoundedRect(QRectF(-36, -36, 72, 72), 10, 10);
        break;
    case Piece::Red:
    case Piece::Blue: paintMarble(painter, piece, detailed, turn); break;
    case Piece::Hole: paintHole(painter); break;
    case Piece::Player: paintPlayer(painter, detailed); break;
    case Piece::Box: paintBox(painter, detailed, onTarget); break;
    case Piece::Target: paintTarget(painter); break;
    }
    painter.restore();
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
