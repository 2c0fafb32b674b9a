// The eight ways to turn and mirror a board. The puzzle is the same in each, but a program may not treat it so.
#pragma once

#include "board/transform.h"

namespace tiltbox {

enum class Symmetry : std::uint8_t {
    Same,
    LeftRight,
    TopBottom,
    HalfTurn,
    Transposed,
    Clockwise,
    Anticlockwise,
    OtherDiagonal
};

/// In the order of `Symmetry`.
inline std::vector<Board> symmetriesOf(const Board& board) {
    const Board halfTurn = mirroredTopBottom(mirroredLeftRight(board));
    return {board,
            mirroredLeftRight(board),
            mirroredTopBottom(board),
            halfTurn,
            transposed(board),
            rotatedClockwise(board),
            rotatedAnticlockwise(board),
            transposed(halfTurn)};
}

} // namespace tiltbox
