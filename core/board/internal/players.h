#pragma once

#include "board/board.h"

namespace tiltbox {

inline void removePlayers(Board& board) {
    for (const Position at : board.find(Piece::Player))
        board.set(at, board.at(at).without(Piece::Player));
}

} // namespace tiltbox
