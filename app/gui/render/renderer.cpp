#include "gui/render/renderer.h"

#include "gui/puzzles/puzzle_look.h"
#include "gui/render/pieces.h"
#include "gui/render/route_painter.h"

#include <QPaintEngine>

#include <set>

namespace tiltbox::gui {
namespace {

constexpr double kMinGridSize = 9;
constexpr double kMinLabelSize = 16;
/// A smaller cell has no room for the g + h of A*.
constexpr double kMinSumCell = 32;
constexpr double kMinDigitSize = 7;

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const Scene& scene, const Viewport& view, const QRectF& visible, const Theme& theme)
        : m_painter(painter),
          m_scene(scene),
          m_board(scene.board),
          m_view(view),
          m_theme(theme),
          m_area(view.cellsIn(visible).intersected(scene.board.area())),
          m_heat(scene.heat && std::ssize(scene.heat->cells) == scene.board.cellCount() ? scene.heat.get() : nullptr) {}

    void paint() {
        if (m_area.isEmpty())
            return;
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        if (m_view.cellSize < kMinGridSize && m_painter.paintEngine()->type() == QPaintEngine::Raster)
            paintAsPixels();
        else
            paintRuns();
        paintGrid();
        paintEdge();
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintMarks();
        paintFixedPieces();
        paintRouteLines(m_painter, m_scene, m_view, m_theme);
        paintSprites();
        paintRouteMarks(m_painter, m_scene, m_view, m_theme);
        paintPointers();
        paintLabels();
        m_painter.restore();
    }

private:
    bool isWall(int index) const { return m_board.cells()[index].isWall(); }
    bool isOutside(int index) const { return !m_scene.outside.empty() && m_scene.outside[index]; }
    bool isDead(int index) const {
        return !m_scene.deadSquares.empty() && m_scene.deadSquares[index] && !isOutside(index);
    }

    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (int row = m_area.top; row <= m_area.bottom(); ++row)
            for (int column = m_area.left; column <= m_area.right(); ++column)
                visit(Position{row, column}, m_board.indexOf({row, column}));
    }

    /// 0 where the background shows.
    QRgb colourAt(int index) const {
        const bool isTiny = m_view.cellSize < kMinGridSize;
        if (isOutside(index))
            return 0;
        const QColor& ground = isWall(index) ? m_theme.wall : m_theme.floor;
        const bool takesHeat = m_heat && (!isWall(index) || (isTiny && m_heat->mode == HeatMode::WhatIf));
        if (const QColor fill = takesHeat ? fillOf(m_heat->cells[index], m_theme) : QColor(); fill.isValid())
            return (m_scene.isOutdated || isWall(index) ? mixed(ground, fill, 0.35) : fill).rgb();
        return (isTiny && isDead(index) ? mixed(ground, m_theme.bad, 0.3) : ground).rgb();
    }

    /// One rectangle for each run of a colour along a row.
    void paintRuns() {
        for (int row = m_area.top; row <= m_area.bottom(); ++row) {
            for (int column = m_area.left, end = column; column <= m_area.right(); column = end) {
                const QRgb colour = colourAt(m_board.indexOf({row, column}));
                while (end <= m_area.right() && colourAt(m_board.indexOf({row, end})) == colour)
                    ++end;
                if (colour != 0)
                    m_painter.fillRect(m_view.rectOf(Area{row, column, 1, end - column}), QColor::fromRgba(colour));
            }
        }
    }

    /// Tens of thousands of cells are quickest as one scaled image.
    void paintAsPixels() {
        QImage image(m_area.columns, m_area.rows, QImage::Format_ARGB32_Premultiplied);
        auto* pixel = reinterpret_cast<QRgb*>(image.bits());
        forEachCell([&](Position, int index) { *pixel++ = colourAt(index); });
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, m_view.cellSize * m_view.pixelRatio < 1);
        m_painter.drawImage(m_view.rectOf(m_area), image);
    }

    void paintGrid() {
        if (m_view.cellSize < kMinGridSize)
            return;
        const double hairline = 1 / m_view.pixelRatio;
        const QColor line = withAlpha(m_theme.grid, m_theme.gridOpacity);
        forEachCell([&](Position at, int index) {
            if (isWall(index) || isOutside(index))
                return;
            const QRectF cell = m_view.rectOf(at);
            m_painter.fillRect(QRectF(cell.left(), cell.bottom() - hairline, cell.width(), hairline), line);
            m_painter.fillRect(QRectF(cell.right() - hairline, cell.top(), hairline, cell.height() - hairline), line);
        });
    }

    /// Floor is nearly the colour of the background, so where no wall ends the board a line does.
    void paintEdge() {
        const Area whole = m_board.area();
        const double width = m_view.cellSize < kMinLabelSize ? 1 : 2;
        forEachCell([&](Position at, int index) {
            if (!whole.isOnRim(at) || isOutside(index))
                return;
            const QRectF cell = m_view.rectOf(at);
            const auto widthIf = [width](bool isEdge) { return isEdge ? width : 0; };
            const QRectF grown =
                cell + QMarginsF(widthIf(at.column == 0), widthIf(at.row == 0), widthIf(at.column == whole.right()),
                                 widthIf(at.row == whole.bottom()));
            for (const QRectF& side : {QRectF(grown.topLeft(), QPointF(cell.left(), grown.bottom())),
                                       QRectF(grown.topLeft(), QPointF(grown.right(), cell.top())),
                                       QRectF(QPointF(cell.right(), grown.top()), grown.bottomRight()),
                                       QRectF(QPointF(grown.left(), cell.bottom()), grown.bottomRight())})
                if (!side.isEmpty())
                    m_painter.fillRect(side, m_theme.wall);
        });
    }

    void paintMarks() {
        if (m_view.cellSize < kMinGridSize)
            return;
        forEachCell([&](Position at, int index) {
            if (isDead(index))
                paintCross(m_painter, shrunkBy(m_view.rectOf(at), 0.36), withAlpha(m_theme.bad, 0.75),
                           std::max(1.0, m_view.cellSize / 22));
            if (!m_heat || m_heat->mode != HeatMode::WhatIf || !isWall(index) || m_scene.isOutdated)
                return;
            // A filled wall would look like floor, so it gets a ring.
            if (const QColor fill = fillOf(m_heat->cells[index], m_theme); fill.isValid()) {
                m_painter.setPen(QPen(fill, std::max(1.2, m_view.cellSize / 26)));
                m_painter.setBrush(Qt::NoBrush);
                m_painter.drawEllipse(shrunkBy(m_view.rectOf(at), 0.12));
            }
        });
    }

    /// The side of a piece. Where cells are tiny and pieces few, a piece is larger than its cell so that it can be
    /// seen.
    double pieceSize() const {
        constexpr double kMinPieceSize = 14;
        constexpr std::size_t kMaxEnlarged = 40;
        const double least =
            std::min(kMinPieceSize, m_view.cellSize * std::max(m_board.rows(), m_board.columns()) / 24);
        return m_scene.sprites.size() > kMaxEnlarged ? m_view.cellSize : std::max(m_view.cellSize, least);
    }

    QRectF squareAround(QPointF at, double side) const {
        return {m_view.centreOf(at) - QPointF(side, side) / 2, QSizeF(side, side)};
    }

    void paintFixedPieces() {
        const auto& pieces = lookOf(m_board.kind()).pieces;
        const double size = pieceSize();
        forEachCell([&](Position at, int index) {
            for (const PieceLook& look : pieces)
                if (!isMover(look.piece) && m_board.cells()[index].has(look.piece))
                    paintPiece(m_painter, look.piece,
                               size > m_view.cellSize ? squareAround(pointOf(at), size) : m_view.rectOf(at), m_theme);
        });
    }

    void paintSprites() {
        const double size = pieceSize();
        for (const Sprite& sprite : m_scene.sprites) {
            const Position nearest = cellNearest(sprite.at);
            if (!m_area.grown(1).contains(nearest))
                continue;
            m_painter.setOpacity(sprite.opacity);
            paintPiece(m_painter, sprite.piece, squareAround(sprite.at, size * sprite.scale), m_theme,
                       m_board.at(nearest).has(Piece::Target), sprite.turn);
        }
        m_painter.setOpacity(1);
    }

    void paintLabels() {
        if (!m_heat || m_scene.isOutdated || m_view.cellSize < kMinLabelSize)
            return;
        std::set<Position> covered;
        for (const Sprite& sprite : m_scene.sprites)
            covered.insert(cellNearest(sprite.at));
        const double size = std::clamp(m_view.cellSize * 0.34, 10.0, std::max(17.0, m_view.cellSize * 0.22));
        forEachCell([&](Position at, int index) {
            const HeatCell& cell = m_heat->cells[index];
            if (cell.kind == HeatCell::Empty || (isWall(index) && m_heat->mode != HeatMode::WhatIf))
                return;
            QRectF rect = m_view.rectOf(at);
            // A piece keeps the middle of its cell, and leaves the number a corner if that is large enough.
            const bool isUnderPiece = covered.contains(at) || m_board.at(at).has(Piece::Hole);
            if (isUnderPiece && m_view.cellSize < 2.5 * kMinLabelSize)
                return;
            if (isUnderPiece)
                rect.setSize(rect.size() * 0.3);
            const double digits = static_cast<double>(std::max<qsizetype>(1, labelOf(cell).size()));
            const double fitting = std::min(isUnderPiece ? size * 0.7 : size, 1.2 * rect.width() / digits);
            if (fitting < kMinDigitSize && cell.kind != HeatCell::Unsolvable && cell.kind != HeatCell::Irrelevant)
                return;
            m_painter.setFont(fontOfSize(fitting, cell.isBehindFrontier() ? QFont::Normal : QFont::Bold));
            // It is backed where a target, or the frame round a faulty piece, runs under it.
            const bool isCrossed =
                isUnderPiece ? std::ranges::count(m_scene.faults, at) > 0 : m_board.at(at).has(Piece::Target);
            if (const QColor fill = fillOf(cell, m_theme); isCrossed && fill.isValid() && !labelOf(cell).isEmpty())
                m_painter.fillRect(isUnderPiece ? rect : shrunkBy(rect, 0.22), fill);
            paintHeatMark(m_painter, cell, rect, m_theme, isWall(index));
        });
    }

    void paintPointers() {
        m_painter.setPen(QPen(m_theme.floor, m_view.cellSize / 30));
        m_painter.setBrush(m_theme.accent);
        for (const Position at : m_scene.dots)
            m_painter.drawEllipse(shrunkBy(m_view.rectOf(at), 0.37));
        m_painter.setBrush(Qt::NoBrush);
        for (const Position at : m_scene.highlights) {
            m_painter.setPen(QPen(m_heat ? m_theme.text : m_theme.accent, std::max(2.0, m_view.cellSize / 18)));
            m_painter.drawRoundedRect(shrunkBy(m_view.rectOf(at), 0.03), 20, 20, Qt::RelativeSize);
        }
        for (const Position at : m_scene.faults) {
            // On white, so that it stands out from the heatmap too.
            for (const auto& [colour, share] : {std::pair{QColor(Qt::white), 6}, {m_theme.bad, 11}}) {
                m_painter.setPen(QPen(colour, std::max(2.0, m_view.cellSize / share)));
                m_painter.drawRoundedRect(shrunkBy(m_view.rectOf(at), 0.03), 20, 20, Qt::RelativeSize);
            }
        }
        if (m_scene.hint) {
            const auto [from, direction] = *m_scene.hint;
            QRectF square = shrunkBy(m_view.rectOf(from), 0.28);
            square.moveCenter(m_view.rectOf(from).center() * 0.25 +
                              m_view.rectOf(from.neighbour(direction)).center() * 0.75);
            paintArrow(m_painter, direction, square, Qt::white, m_view.cellSize / 5);
            paintArrow(m_painter, direction, square, m_theme.accent, m_view.cellSize / 9);
        }
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Board& m_board;
    const Viewport& m_view;
    const Theme& m_theme;
    Area m_area;
    const Heat* m_heat;
};

} // namespace

void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const QRectF& visible,
                const Theme& theme) {
    ScenePainter(painter, scene, view, visible, theme).paint();
}

void paintSceneTitle(QPainter& painter, const SceneTitle& title, const QRectF& board, const QRectF& room,
                     const Theme& theme) {
    constexpr double kGap = 6;
    painter.setPen(title.piece ? inkOf(*title.piece, theme) : theme.colourOf(title.tone));
    const double width = painter.fontMetrics().horizontalAdvance(title.text) + 2;
    const double left = std::max(room.left(), std::min(board.left(), room.right() - width));
    const double bottom = std::max(board.top() - kGap, room.top() + painter.fontMetrics().height());
    painter.drawText(QRectF(QPointF(left, room.top()), QPointF(room.right(), bottom)),
                     Qt::AlignBottom | Qt::TextWordWrap, title.text);
}

void paintThumbnail(QPainter& painter, const Board& board, const QRectF& room, const Theme& theme) {
    const Viewport view =
        Viewport::fitting(board.area(), room.adjusted(2, 2, -2, -2), painter.device()->devicePixelRatioF());
    paintScene(painter, sceneOf(board), view, room, theme);
}

void paintHeatMark(QPainter& painter, const HeatCell& cell, const QRectF& rect, const Theme& theme, bool isOnWall) {
    const QColor fill = fillOf(cell, theme);
    if (cell.kind == HeatCell::Unsolvable) {
        paintCross(painter, shrunkBy(rect, 0.38), isOnWall ? fill : QColor(0x5c1f63), std::max(1.5, rect.width() / 22));
    } else if (cell.kind == HeatCell::Irrelevant) {
        painter.setPen(QPen(QColor(255, 255, 255, 130), std::max(1.0, rect.width() / 40)));
        painter.setBrush(Qt::NoBrush);
        const double radius = std::max(2.5, rect.width() * 0.07);
        painter.drawEllipse(rect.center(), radius, radius);
    } else {
        const QColor ink = qGray(fill.rgb()) > 128 ? mixed(fill, Qt::black, cell.isBehindFrontier() ? 0.6 : 0.8)
                                                   : mixed(fill, Qt::white, 0.8);
        painter.setPen(isOnWall ? fill : ink);
        const bool hasSum = cell.heuristic > 0 && rect.width() >= kMinSumCell;
        const double lift = hasSum ? std::min(rect.height() / 6, std::max(8.0, rect.height() / 9)) : 0;
        painter.drawText(rect.translated(0, -lift), Qt::AlignCenter | Qt::TextDontClip, labelOf(cell));
        if (hasSum) {
            painter.setFont(fontOfSize(1.6 * lift));
            painter.drawText(rect.translated(0, 1.2 * lift), Qt::AlignCenter | Qt::TextDontClip,
                             QStringLiteral("%1+%2").arg(cell.value - *cell.heuristic).arg(*cell.heuristic));
        }
    }
}

QPixmap thumbnailOf(const Board& board, int side, double pixelRatio, const Theme& theme) {
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintThumbnail(painter, board, QRectF(0, 0, side, side), theme);
    return pixmap;
}

void paintRulers(QPainter& painter, const Area& area, const Viewport& view, const QRectF& visible, int origin,
                 const Theme& theme) {
    constexpr QSizeF kLabel(28, 18);
    constexpr double kGap = 8;
    const Area shown = view.cellsIn(visible).intersected(area);
    const QRectF board = view.rectOf(area);
    int every = 1;
    for (const int stride : {50, 20, 10, 5, 2, 1})
        every = stride * view.cellSize >= (area.columns > 99 ? 26 : 18) || stride == 50 ? stride : every;

    const QRectF top(board.left(), std::max(visible.top(), board.top() - kLabel.height() - kGap), board.width(),
                     kLabel.height());
    const QRectF left(std::max(visible.left(), board.left() - kLabel.width() - kGap), board.top(), kLabel.width(),
                      board.height());
    for (const QRectF& ruler : {top, left})
        if (ruler.intersects(board))
            painter.fillRect(ruler, withAlpha(theme.backdrop, 0.9));
    painter.setFont(fontOfSize(std::clamp(view.cellSize / 5, 11.0, 15.0)));
    painter.setPen(theme.muted);
    for (int column = shown.left; column <= shown.right(); ++column)
        if ((column + origin) % every == 0)
            painter.drawText(QRectF(view.centreOf(QPoint(column, 0)).x() - 20, top.top(), 40, top.height()),
                             Qt::AlignCenter, QString::number(column + origin));
    for (int row = shown.top; row <= shown.bottom(); ++row)
        if ((row + origin) % every == 0)
            painter.drawText(QRectF(left.left(), view.centreOf(QPoint(0, row)).y() - 10, left.width() - 4, 20),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(row + origin));
}

} // namespace tiltbox::gui
