// Where to put one red and one blue marble so that they need the most tilts.
#pragma once

#include "board/state.h"

namespace tiltbox::marbles {

/// The marbles on the board are ignored. The start needs at most `maxTilts`; `choice` picks one of equals.
/// Nothing if the board has more than 64 open cells.
std::optional<Start> farthestStart(const Board& board, int maxTilts, std::uint64_t choice);

} // namespace tiltbox::marbles
