// A path cut into the parts that a person would name.
#pragma once

#include "puzzle/internal/played_path.h"

namespace tiltbox {

/// One tilt, or some pushes of one box together with the walks that lead to them.
struct Leg {
    /// The index of its first move, and of the one after its last.
    int begin = 0;
    int end = 0;
    /// Its tilts or pushes. It is 0 only for a walk that ends the path.
    int depth = 0;
    /// Of its last move.
    Direction direction = Direction::Up;
    /// The box's cells before and after.
    Position from;
    Position to;
};

/// Each tilt, or each run of pushes in a straight line.
std::vector<Leg> straightLegsOf(const PlayedPath& path);
/// Each tilt, or each run of pushes of one box, however often it turns.
std::vector<Leg> legsOf(const PlayedPath& path);
/// The count of moves just after the next or the previous tilt or push; or else the end or the start.
int positionAtOtherPush(const PlayedPath& path, int position, bool isNext);

} // namespace tiltbox
