#pragma once

#include "board/geometry.h"

#include <cstdlib>

namespace tiltbox {

/// The rows and columns between two cells, whatever walls there are.
inline int manhattanDistance(Position from, Position to) {
    return std::abs(to.row - from.row) + std::abs(to.column - from.column);
}

} // namespace tiltbox
