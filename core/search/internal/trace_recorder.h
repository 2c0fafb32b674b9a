// Builds a Trace while a search runs.
//
// A solver numbers the cells as it likes ("slots") and records runs of slots. The one-box solver numbers them
// in depth-first order, where the player's whole reach is a handful of runs however large the board is.
#pragma once

#include "search/trace.h"

#include <cstddef>

namespace tiltbox {

struct TraceRun {
    std::uint16_t first;
    std::uint16_t length;
    std::uint32_t count;
};
using TraceRuns = std::vector<TraceRun>;

struct TraceChannel {
    std::vector<int> cellOfSlot;
    /// Shared between the snapshots of a running search; null for an empty layer.
    std::vector<std::shared_ptr<const TraceRuns>> layers;
    std::vector<int> distance;
};

constexpr int channelOf(Piece piece) {
    return piece == Piece::Red || piece == Piece::Box ? 0 : 1;
}

/// Adds runs to a difference array, whose running sum is the count of each slot.
void addChanges(const TraceRuns& runs, std::vector<std::int64_t>& changes);

class TraceRecorder {
public:
    TraceRecorder(int cellCount, std::vector<int> cellOfSlot);

    /// `count` more states at `depth` have `piece` on each of `length` slots.
    void add(Piece piece, int depth, int firstSlot, int length = 1, std::uint32_t count = 1);
    /// Packs a depth that is complete.
    void finishDepth(int depth);
    std::shared_ptr<const Trace> snapshot();
    std::size_t bytes() const { return m_runCount * sizeof(TraceRun); }

private:
    struct Layer {
        std::shared_ptr<const TraceRuns> sealed;
        TraceRuns pending;
    };

    void seal(Layer& layer);
    TraceRuns merged(const TraceRuns& runs) const;
    std::vector<int> firstDepths(const std::vector<Layer>& layers) const;

    int m_cellCount;
    std::vector<int> m_cellOfSlot;
    std::array<std::vector<Layer>, 2> m_layers;
    std::size_t m_runCount = 0;
};

} // namespace tiltbox
