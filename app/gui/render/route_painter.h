// Draws the lines of a scene's route, in two layers with the pieces between them.
#pragma once

#include "gui/render/scene.h"
#include "gui/render/viewport.h"

class QPainter;

namespace tiltbox::gui {

void paintRouteLines(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);
/// The arrows' heads and numbers.
void paintRouteMarks(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);

} // namespace tiltbox::gui
