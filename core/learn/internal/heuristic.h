// The h of A*: a lower bound on what a state still costs. Each is simple enough for one sentence of its course.
//
// A move lowers none of them by more than it costs. So they are consistent, and A* takes each state at its least cost.
#pragma once

#include "board/state.h"

namespace tiltbox::learn {

class Heuristic {
public:
    /// For a finished board or a plain maze.
    explicit Heuristic(const Board& board);

    Cost of(const State& state) const;

private:
    Piece m_piece;
    int m_columns;
    /// Per cell: the least that the piece which has to get somewhere needs from there.
    std::vector<int> m_distances;
};

} // namespace tiltbox::learn
