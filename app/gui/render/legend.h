// A heatmap's legend, for the window and for pictures.
#pragma once

#include "gui/render/heat.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace tiltbox::gui {

int legendHeight(const Heat& heat, const QFont& font, int width);
void paintLegend(QPainter& painter, const Heat& heat, const QFont& font, const QRect& room, const Theme& theme);

} // namespace tiltbox::gui
