// The floor and the pieces that a solution does not need.
#pragma once

#include "puzzle/internal/played_path.h"
#include "search/options.h"

namespace tiltbox {

/// The floor in play that no piece is on or passes over.
std::vector<Position> unusedFloorOf(const PlayedPath& solution);
/// The boxes that are never pushed. Of an optimal solution, the marbles and holes without which it is proved as long.
std::vector<Position> idlePiecesOf(const PlayedPath& solution, const SearchOptions& options);

} // namespace tiltbox
