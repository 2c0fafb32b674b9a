#include "gui/render/small_board.h"

#include "gui/puzzles/puzzle_look.h"
#include "gui/puzzles/shapes.h"
#include "gui/render/pieces.h"
#include "puzzle/puzzle.h"

#include <QPaintEngine>

namespace tiltbox::gui {
namespace {

QPainterPath pathOfWalls(const Board& board, double cellSize) {
    // The floor beyond the walls would look like part of the room.
    const std::vector<bool> outside = puzzleOf(board).outside(board);
    const auto isSolid = [&](Position at) {
        return board.at(at).isWall() || (!outside.empty() && outside[board.indexOf(at)]);
    };
    QPainterPath walls;
    walls.setFillRule(Qt::WindingFill);
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0, end = 0; column < board.columns(); column = ++end) {
            while (end < board.columns() && isSolid({row, end}))
                ++end;
            if (end > column)
                walls.addRect(column * cellSize, row * cellSize, (end - column) * cellSize, cellSize);
        }
    }
    return walls;
}

QImage imageOfCells(const Board& board, const Theme& theme) {
    QImage image(board.columns(), board.rows(), QImage::Format_RGB32);
    std::ranges::transform(
        board.cells(), reinterpret_cast<QRgb*>(image.bits()),
        [wall = theme.wall.rgb(), floor = theme.floor.rgb()](Cell cell) { return cell.isWall() ? wall : floor; });
    return image;
}

} // namespace

SmallBoard::SmallBoard(QPainter& painter, const Board& board, QSizeF size, const Theme& theme)
    : m_painter(painter),
      m_board(board),
      m_theme(theme),
      m_size(size),
      m_cellSize(size.width() / board.columns()),
      m_leastSpot(puzzleOf(board).isClassic(board) ? 9 : 5) {
    // Cells smaller than a pixel are quicker, and in a file far shorter, as an image.
    const bool isTiny = m_cellSize < 1;
    if (isTiny)
        m_tinyCells = imageOfCells(board, theme)
                          .scaled(size.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    else
        m_walls = pathOfWalls(board, m_cellSize);
    if (!isTiny && painter.paintEngine()->type() != QPaintEngine::Raster)
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    m_ground = QImage((size * ratio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    m_ground.setDevicePixelRatio(ratio);
    m_ground.fill(theme.wall);
    QPainter onGround(&m_ground);
    onGround.setRenderHint(QPainter::Antialiasing);
    paintGround(onGround, {});
}

QRectF SmallBoard::spotOf(Position at, QPointF topLeft) const {
    const double side = std::max(m_cellSize * 0.92, std::min(m_leastSpot, m_size.width() / 8));
    QRectF spot(0, 0, side, side);
    spot.moveCenter(topLeft + QPointF(at.column + 0.5, at.row + 0.5) * m_cellSize);
    return spot;
}

void SmallBoard::paintGround(QPainter& painter, QPointF topLeft) const {
    const Board& board = m_board;
    painter.fillRect(QRectF(topLeft, m_size), m_theme.floor);
    // Among small cells, walls of full strength would drown the pieces.
    painter.fillPath(m_walls.translated(topLeft), m_cellSize < 7 && board.cellCount() > 100
                                                      ? mixed(m_theme.wall, m_theme.floor, 0.55)
                                                      : m_theme.wall);
    painter.drawImage(topLeft, m_tinyCells);
    painter.setPen(QPen(m_theme.wall, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(topLeft, m_size).adjusted(0.5, 0.5, -0.5, -0.5));
    for (const PieceLook& look : lookOf(board.kind()).pieces)
        for (const Position at : isMover(look.piece) ? std::vector<Position>() : board.find(look.piece))
            paintPiece(painter, look.piece, spotOf(at, topLeft), m_theme);
}

void SmallBoard::paint(const State& state, QPointF topLeft) {
    if (m_ground.isNull()) {
        paintGround(m_painter, topLeft);
    } else {
        topLeft = QPointF((topLeft * m_ground.devicePixelRatio()).toPoint()) / m_ground.devicePixelRatio();
        m_painter.drawImage(topLeft, m_ground);
    }
    m_painter.setPen(Qt::NoPen);
    for (const auto& [piece, at] : state) {
        const QColor colour = m_theme.isDark() ? lookOf(piece).colour.lighter(125) : lookOf(piece).colour;
        if (piece == Piece::Box) {
            m_painter.fillRect(shrunkBy(spotOf(at, topLeft), 0.05), colour);
        } else {
            m_painter.setBrush(colour);
            m_painter.drawEllipse(spotOf(at, topLeft));
        }
    }
}

void paintWinMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.panel, 1.5));
    painter.setBrush(theme.good);
    painter.drawEllipse(centre, 8, 8);
    painter.setPen(roundPen(theme.panel, 2));
    painter.drawPolyline(QPolygonF{{centre + QPointF(-3.5, 0), centre + QPointF(-1, 3), centre + QPointF(3.5, -3)}});
}

void paintLossMark(QPainter& painter, QPointF centre, double radius, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.panel, theme.bad, 0.75));
    painter.drawEllipse(centre, radius, radius);
    const QPointF corner = QPointF(radius, radius) * 0.38;
    paintCross(painter, QRectF(centre - corner, centre + corner), theme.panel, radius / 4);
}

} // namespace tiltbox::gui
