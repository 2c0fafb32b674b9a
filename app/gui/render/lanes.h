// Keeps the lines of a route apart where they run along the same cells, and finds room for their numbers.
#pragma once

#include "gui/render/scene.h"

namespace tiltbox::gui {

/// The lines' corners must be on cells. Gives the most lanes that any row or column needs.
int putInLanes(std::vector<RouteLine>& lines);
/// Moves the line a little to the side, if it runs on top of one of the others, which stay where they are.
void keepClearOf(RouteLine& line, const std::vector<RouteLine>& others);
/// Each number goes near the middle of its line, but clear of the board's pieces, of other numbers and of other lines.
void placeNumbers(std::vector<RouteLine>& lines, const Board& board);

} // namespace tiltbox::gui
