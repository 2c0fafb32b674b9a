// Draws a state graph. The smaller it is, the less: small boards with arrows on their edges, then dots and hairlines.
#pragma once

#include "gui/base/theme.h"
#include "gui/render/graph_viewport.h"

class QPainter;

namespace tiltbox::gui {

/// Draws only what lies in `room`, which is the one that the view was made for.
void paintGraph(QPainter& painter, const GraphScene& scene, const GraphViewport& view, const QRectF& room,
                const Theme& theme, const QColor& background);

} // namespace tiltbox::gui
