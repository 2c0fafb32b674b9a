// Marble boards such as people paint when they try how much it can take.
#pragma once

#include "board/board.h"
#include "board/random.h"

namespace tiltbox::reference {

/// With two holes and few walls, which cut off no piece. Most have a solution.
Board crowdedBoard(Random& random, int side, int reds, int blues);

} // namespace tiltbox::reference
