// Sorts boards by their rating.
#pragma once

#include "gui/model/answers/live_solver.h"

namespace tiltbox::gui {

/// Work for any thread. It gives every index of the document: easiest first, whatever the puzzle; then the boards for
/// which it found no solution in a second, those that have none, and unfinished ones.
std::function<std::vector<int>(const CancelCheck&)> sortingByDifficulty(const Document& document,
                                                                        const LiveSolver& solver);

} // namespace tiltbox::gui
