// A heatmap's legend.
#pragma once

#include "gui/render/heat.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace tiltbox::gui {

/// The sample of one key.
QSize swatchSize(const Heat& heat, const QFont& font);
void paintSwatch(QPainter& painter, const HeatCell& cell, const QRect& swatch, const Theme& theme);

// The whole legend, for a picture.
int legendHeight(const Heat& heat, const QFont& font, int width);
void paintLegend(QPainter& painter, const Heat& heat, const QFont& font, const QRect& room, const Theme& theme);

} // namespace tiltbox::gui
