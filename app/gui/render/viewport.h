// Where a board's cells are on a surface.
#pragma once

#include "board/geometry.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace tiltbox::gui {

struct Viewport {
    QPointF origin;
    double cellSize = 1;
    double pixelRatio = 1;

    /// The largest view of `area` in the middle of `room`.
    static Viewport fitting(const Area& area, const QRectF& room, double pixelRatio = 1, double largestCell = 96) {
        double size = std::clamp(std::min(room.width() / area.columns, room.height() / area.rows), 0.05, largestCell);
        // Whole pixels keep the cells equal, which is worth some room once cells are large enough to compare.
        if (size * pixelRatio >= 6)
            size = std::floor(size * pixelRatio) / pixelRatio;
        return {room.center() - QPointF(area.columns, area.rows) * size / 2, size, pixelRatio};
    }

    /// Edges fall on whole device pixels, so they are sharp at any scale.
    QRectF rectOf(const Area& area) const {
        return {corner(area.top, area.left), corner(area.top + area.rows, area.left + area.columns)};
    }
    QRectF rectOf(Position at) const { return rectOf(Area{at.row, at.column, 1, 1}); }
    QPointF centreOf(QPointF cell) const { return origin + (cell + QPointF(0.5, 0.5)) * cellSize; }
    Position cellAt(QPointF point) const {
        const QPointF cell = (point - origin) / cellSize;
        return {static_cast<int>(std::floor(cell.y())), static_cast<int>(std::floor(cell.x()))};
    }
    Area cellsIn(const QRectF& rect) const {
        return Area::spanning(cellAt(rect.topLeft()), cellAt(rect.bottomRight()));
    }

private:
    QPointF corner(int row, int column) const {
        const QPointF point = (origin + QPointF(column, row) * cellSize) * pixelRatio;
        return QPointF(std::round(point.x()), std::round(point.y())) / pixelRatio;
    }
};

} // namespace tiltbox::gui
