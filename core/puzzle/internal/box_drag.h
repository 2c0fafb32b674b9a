// Sending one box to a cell in a game, while the others stay where they are.
#pragma once

#include "puzzle/puzzle.h"

namespace tiltbox {

/// In reading order, and without its own.
std::vector<Position> cellsBoxCanReach(const Board& board, const State& state, Position box,
                                       const CancelCheck& cancelled = {});

/// The fewest pushes, and then moves. It ends early
/// if it wins the game on the way. Empty if there is none.
Path pathThatMovesBox(const Board& board, const State& state, Position from, Position to,
                      const CancelCheck& cancelled = {});

} // namespace tiltbox
