// Where a search has been: for each of a puzzle's two movers, how many states of each depth have it on each cell.
// Every vector is indexed as `Board::indexOf`.
#pragma once

#include "board/cell.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tiltbox {

struct TraceChannel;

class Trace {
public:
    static constexpr int kNever = -1;

    /// States at exactly this depth.
    std::vector<std::int64_t> frontier(Piece piece, int depth) const { return sum(piece, depth, depth); }
    /// States up to and including this depth.
    std::vector<std::int64_t> visits(Piece piece, int depth) const { return sum(piece, 0, depth); }
    /// The depth at which the piece first got to each cell, or `kNever`.
    const std::vector<int>& distance(Piece piece) const;

private:
    friend class TraceRecorder;
    std::vector<std::int64_t> sum(Piece piece, int firstDepth, int lastDepth) const;

    std::array<std::shared_ptr<const TraceChannel>, 2> m_channels;
};

} // namespace tiltbox
