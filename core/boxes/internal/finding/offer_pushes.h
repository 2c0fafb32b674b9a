#pragma once

#include "boxes/internal/floor/maze.h"
#include "search/internal/anytime/incumbent.h"
#include "search/internal/search_run.h"

#include <span>

namespace tiltbox::boxes {

/// Offers pushes that lead from the start to a win, with shortest walks between them.
void offerPushes(Incumbent& incumbent, const Maze& maze, std::span<const Push> pushes, SearchRun& run);

} // namespace tiltbox::boxes
