// The exact solvers for Pushing Boxes.
#pragma once

#include "search/options.h"
#include "search/result.h"

namespace tiltbox::boxes {

/// The fewest pushes, then the fewest moves. With one box the path is the first such in tie order; with several
/// it is the same on every run. The board must lack nothing.
SearchResult solve(const Board& board, const SearchOptions& options);

} // namespace tiltbox::boxes
