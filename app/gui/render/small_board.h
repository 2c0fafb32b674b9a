// Draws many states of one board, each a few dozen pixels wide. What does not move is prepared once.
#pragma once

#include "board/state.h"
#include "gui/base/theme.h"

#include <QImage>
#include <QPainterPath>

namespace tiltbox::gui {

class SmallBoard {
public:
    SmallBoard(QPainter& painter, const Board& board, QSizeF size, const Theme& theme);

    void paint(const State& state, QPointF topLeft);

private:
    void paintGround(QPainter& painter, QPointF topLeft) const;
    /// Never so small that it is lost.
    QRectF spotOf(Position at, QPointF topLeft) const;

    QPainter& m_painter;
    const Board& m_board;
    const Theme& m_theme;
    QSizeF m_size;
    double m_cellSize;
    /// A few pieces can be larger than their cells.
    double m_leastSpot;
    /// One of these two has the walls.
    QPainterPath m_walls;
    QImage m_tinyCells;
    /// Null where the board is drawn as vectors.
    QImage m_ground;
};

/// The mark of a state that wins.
void paintWinMark(QPainter& painter, QPointF centre, const Theme& theme);
void paintLossMark(QPainter& painter, QPointF centre, double radius, const Theme& theme);

} // namespace tiltbox::gui
