// The exact solver for Marble Escape.
#pragma once

#include "search/options.h"
#include "search/result.h"

namespace tiltbox::marbles {

/// The fewest tilts, and of those paths the first in tie order. The board must lack nothing.
SearchResult solve(const Board& board, const SearchOptions& options);

} // namespace tiltbox::marbles
