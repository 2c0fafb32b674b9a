// Improves a given solution stretch by stretch, so that what comes out is still that solution's plan. It proves
// nothing.
#pragma once

#include "puzzle/internal/played_path.h"

namespace tiltbox {

/// `solution` must win. It ends when it finds nothing more, or at a limit, with a path that is no worse.
Path shortened(const PlayedPath& solution, const SearchOptions& options);

} // namespace tiltbox
