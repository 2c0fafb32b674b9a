// Boxes that are scattered at random can seldom be pushed home. Boxes that were pulled from there always can.
#pragma once

#include "board/board.h"
#include "board/random.h"

namespace tiltbox::boxes {

/// Puts the boxes on the targets and pulls them away. Some may stay there.
void scatterByPulling(Board& board, Random& random);

} // namespace tiltbox::boxes
