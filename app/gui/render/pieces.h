// A piece in its cell, and the small marks that go on cells.
#pragma once

#include "board/state.h"
#include "gui/base/theme.h"

#include <QPainter>

namespace tiltbox::gui {

/// `turn` is how far a marble has rolled, in degrees.
void paintPiece(QPainter& painter, Piece piece, const QRectF& cell, const Theme& theme, bool onTarget = false,
                double turn = 0);
/// The piece's colour for lines and words: it stands out from the theme's floor.
QColor inkOf(Piece piece, const Theme& theme);
void paintArrow(QPainter& painter, Direction direction, const QRectF& square, const QColor& colour, double thickness);
void paintCross(QPainter& painter, const QRectF& square, const QColor& colour, double thickness);

QRectF shrunkBy(const QRectF& square, double share);
QFont fontOfSize(double pixels, QFont::Weight weight = QFont::Normal);

} // namespace tiltbox::gui
