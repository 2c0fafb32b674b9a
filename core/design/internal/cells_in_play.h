// The part of a board that its pieces can get to.
#pragma once

#include "board/board.h"

#include <algorithm>

namespace tiltbox {

/// By cell: whether it is open, and joined to some piece.
inline std::vector<bool> cellsInPlay(const Board& board) {
    std::vector<bool> inPlay(board.cellCount());
    for (int index = 0; index < board.cellCount(); ++index)
        if (!inPlay[index] && board.cells()[index].isOccupied())
            for (const Position at : board.region(board.positionOf(index), [](Cell cell) { return !cell.isWall(); }))
                inPlay[board.indexOf(at)] = true;
    return inPlay;
}

inline int openSidesOf(const Board& board, Position at) {
    return static_cast<int>(
        std::ranges::count_if(kDirections, [&](Direction side) { return !board.at(at.neighbour(side)).isWall(); }));
}

} // namespace tiltbox
