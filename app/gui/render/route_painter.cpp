#include "gui/render/route_painter.h"

#include "gui/puzzles/shapes.h"
#include "gui/render/pieces.h"

#include <QPainter>

namespace tiltbox::gui {
namespace {

/// A line as it is on the surface.
struct Arrow {
    Arrow(const RouteLine& line, const Scene& scene, const Viewport& view, const Theme& theme) {
        const bool isBold = line.style == RouteLine::Bold;
        const double strength = line.isPast || scene.isOutdated ? 0.25 : (line.style == RouteLine::Thin ? 0.6 : 1);
        colour = mixed(theme.floor, inkOf(line.piece, theme), strength);
        width = isBold ? std::clamp(view.cellSize / 8, 2.0, 5.0) : std::clamp(view.cellSize / 16, 1.2, 2.4);
        for (const QPointF corner : line.corners)
            shaft << view.centreOf(corner);
        if (line.style == RouteLine::Dotted)
            return;

        // The head stops at the edge of a piece or a hole, and else just short of where the next arrow starts.
        const Position end = cellNearest(line.corners.back());
        const bool meetsPiece =
            scene.board.at(end).has(Piece::Hole) || std::ranges::count(scene.sprites, pointOf(end), &Sprite::at) > 0;
        const QLineF last(shaft[shaft.size() - 2], shaft.back());
        const QPointF along = (last.p2() - last.p1()) / last.length();
        const QPointF tip = last.p2() - along * view.cellSize * (meetsPiece ? 0.3 : 0.02);
        const double length = std::min(width * 3.2, std::max(5.0, view.cellSize * 0.42));
        const QPointF across = QPointF(along.y(), along.x()) * length / 2;
        shaft.back() = tip - along * length;
        head << tip << shaft.back() + across << shaft.back() - across;
    }

    QColor colour;
    double width;
    QPolygonF shaft;
    QPolygonF head;
};

/// What is still to come lies over what is past, and bold over thin.
template <typename Paint>
void forEachLineBackToFront(const Scene& scene, Paint paint) {
    for (const bool isPast : {true, false})
        for (const bool isBold : {false, true})
            for (const RouteLine& line : scene.route)
                if (line.isPast == isPast && (line.style == RouteLine::Bold) == isBold)
                    paint(line);
}

} // namespace

void paintRouteLines(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    forEachLineBackToFront(scene, [&](const RouteLine& line) {
        const Arrow arrow(line, scene, view, theme);
        QPen pen = roundPen(arrow.colour, arrow.width);
        if (line.style == RouteLine::Dotted) {
            pen.setWidthF(arrow.width * 1.4);
            pen.setDashPattern({0.1, 2.2});
        }
        painter.setPen(pen);
        painter.drawPolyline(arrow.shaft);
    });
}

void paintRouteMarks(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    constexpr double kMinNumberedCell = 18;
    painter.setPen(Qt::NoPen);
    forEachLineBackToFront(scene, [&](const RouteLine& line) {
        const Arrow arrow(line, scene, view, theme);
        painter.setBrush(arrow.colour);
        painter.drawPolygon(arrow.head);
    });

    const double radius = std::clamp(view.cellSize * 0.2, 8.0, 13.0);
    for (const RouteLine& line : scene.route) {
        if (line.number == 0 || line.isPast || scene.isOutdated || view.cellSize < kMinNumberedCell)
            continue;
        const QPointF centre = view.centreOf(line.numberAt);
        const QString number = QString::number(line.number);
        painter.setPen(QPen(inkOf(line.piece, theme), 1.6));
        painter.setBrush(theme.floor);
        painter.drawEllipse(centre, radius, radius);
        painter.setFont(fontOfSize(radius * std::min(1.2, 2.2 / static_cast<double>(number.size())), QFont::Bold));
        painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, number);
    }
}

} // namespace tiltbox::gui
