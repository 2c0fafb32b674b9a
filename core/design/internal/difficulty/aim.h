// What one board of a graded order is to be: its rating, and the size and pieces that suit that.
#pragma once

#include "design/internal/difficulty/graded_generator.h"

namespace tiltbox {

struct Aim {
    int tenths = 0;
    /// A board should be hard for its wrong turns, and not for its length.
    int longestDepth = 0;
    int rows = 0;
    int columns = 0;
    int floorCells = 0;
    std::vector<Piece> pieces;
    /// The share of the floor that the solution may leave unused. A little makes for false leads.
    int spareFloorPercent = 0;
    /// Whether it should look like a Sokoban level. Otherwise it is a tray with a few walls in it.
    bool isRoom = false;
};

/// For the board at this place in the order.
Aim aimOf(const GradedOrder& order, int index, Random& random);

} // namespace tiltbox
