#include "gui/render/lanes.h"

#include <QLineF>

#include <map>

namespace tiltbox::gui {
namespace {

/// A straight part of a line, from `first` to `last` along its row or column.
struct Stretch {
    double first;
    double last;
    /// How far it moves sideways, in cells.
    double* shift;
    int lane = 0;
};

/// The stretches of one row or column. Those that overlap, directly or through others, share the cell's width.
int shareLanes(std::vector<Stretch>& stretches) {
    constexpr double kWidestGap = 0.26;
    constexpr double kUsableWidth = 0.84;
    std::ranges::stable_sort(stretches, {}, &Stretch::first);
    int most = 0;
    for (auto begin = stretches.begin(), end = begin; begin != stretches.end(); begin = end) {
        std::vector<double> laneEnds;
        for (; end != stretches.end() && (laneEnds.empty() || end->first < std::ranges::max(laneEnds)); ++end) {
            const auto free = std::ranges::find_if(laneEnds, [&](double last) { return last <= end->first; });
            end->lane = static_cast<int>(free - laneEnds.begin());
            laneEnds.resize(std::max<std::size_t>(laneEnds.size(), end->lane + 1));
            laneEnds[end->lane] = end->last;
        }
        const auto count = static_cast<int>(laneEnds.size());
        for (auto stretch = begin; stretch != end; ++stretch)
            *stretch->shift = (stretch->lane - (count - 1) / 2.0) * std::min(kWidestGap, kUsableWidth / count);
        most = std::max(most, count);
    }
    return most;
}

/// `shifts` has one for each straight part.
QPolygonF shifted(const QPolygonF& corners, const std::vector<QPointF>& shifts) {
    const auto isAcross = [&corners](qsizetype part) { return corners[part].y() == corners[part + 1].y(); };
    QPolygonF moved{{corners.front() + shifts.front()}};
    for (qsizetype corner = 1; corner + 1 < corners.size(); ++corner) {
        if (isAcross(corner - 1) == isAcross(corner))
            moved << corners[corner] + shifts[corner - 1] << corners[corner] + shifts[corner];
        else
            moved << corners[corner] + shifts[corner - 1] + shifts[corner];
    }
    return moved << corners.back() + shifts.back();
}

bool runsOnTop(const QPolygonF& line, const QPolygonF& other) {
    const auto partOf = [](const QPolygonF& corners, qsizetype end) {
        return QRectF(corners[end - 1], corners[end]).normalized() + QMarginsF(0.04, 0.04, 0.04, 0.04);
    };
    for (qsizetype own = 1; own < line.size(); ++own)
        for (qsizetype its = 1; its < other.size(); ++its)
            if (const QRectF shared = partOf(line, own) & partOf(other, its);
                std::max(shared.width(), shared.height()) > 0.5)
                return true;
    return false;
}

double distanceToArrow(QPointF point, const RouteLine& arrow) {
    const QRectF box = arrow.corners.boundingRect();
    return QLineF(point,
                  {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())})
        .length();
}

} // namespace

int putInLanes(std::vector<RouteLine>& lines) {
    std::vector<std::vector<QPointF>> shifts(lines.size());
    std::map<std::pair<Qt::Orientation, double>, std::vector<Stretch>> tracks;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const QPolygonF& corners = lines[line].corners;
        shifts[line].resize(corners.size() - 1);
        for (qsizetype part = 0; part + 1 < corners.size(); ++part) {
            const QRectF box = QRectF(corners[part], corners[part + 1]).normalized();
            if (box.height() == 0)
                tracks[{Qt::Horizontal, box.y()}].push_back({box.left(), box.right(), &shifts[line][part].ry()});
            else
                tracks[{Qt::Vertical, box.x()}].push_back({box.top(), box.bottom(), &shifts[line][part].rx()});
        }
    }
    int most = 0;
    for (auto& [track, stretches] : tracks)
        most = std::max(most, shareLanes(stretches));
    for (std::size_t line = 0; line < lines.size(); ++line)
        lines[line].corners = shifted(lines[line].corners, shifts[line]);
    return most;
}

void keepClearOf(RouteLine& line, const std::vector<RouteLine>& others) {
    for (const double shift : {0.0, 0.15, -0.15, 0.4, -0.4}) {
        const QPolygonF moved = line.corners.translated(shift, shift);
        if (std::ranges::none_of(others,
                                 [&moved](const RouteLine& other) { return runsOnTop(moved, other.corners); })) {
            line.corners = moved;
            return;
        }
    }
}

void placeNumbers(std::vector<RouteLine>& lines, const Board& board) {
    constexpr double kSpotsPerCell = 8;
    constexpr double kRoomForHead = 0.45;
    std::vector<QPointF> placed;
    for (RouteLine& line : lines) {
        if (line.number == 0)
            continue;
        const QLineF arrow(line.corners.front(), line.corners.back());
        double best = -1;
        for (int spot = 2; spot / kSpotsPerCell <= arrow.length() - kRoomForHead; ++spot) {
            const double share = spot / kSpotsPerCell / arrow.length();
            const QPointF at = arrow.pointAt(share);
            // 1 is as clear as it needs to be.
            double clearance = 1;
            if (const Position cell = cellNearest(at); board.at(cell).isOccupied())
                clearance = QLineF(at, pointOf(cell)).length() / 0.55;
            for (const QPointF other : placed)
                clearance = std::min(clearance, QLineF(at, other).length() / 0.6);
            for (const RouteLine& other : lines)
                if (&other != &line && other.style == RouteLine::Bold)
                    clearance = std::min(clearance, 0.7 + distanceToArrow(at, other));
            if (const double score = clearance - 0.05 * std::abs(share - 0.5); score > best) {
                best = score;
                line.numberAt = at;
            }
        }
        // Between two pieces there is no room for both the number and the head, so the number stands beside them.
        if (arrow.length() < 1.5 && board.at(cellNearest(arrow.p2())).isOccupied()) {
            const QPointF aside = QPointF(std::abs(arrow.dy()), std::abs(arrow.dx())) * 0.3;
            const bool isTaken = std::ranges::any_of(
                placed, [&](QPointF other) { return QLineF(arrow.center() - aside, other).length() < 0.35; });
            line.numberAt = arrow.center() + (isTaken ? aside : -aside);
        }
        placed.push_back(line.numberAt);
    }
}

} // namespace tiltbox::gui
