#include "search/trace.h"

#include "search/internal/trace_recorder.h"

namespace tiltbox {

const std::vector<int>& Trace::distance(Piece piece) const {
    return m_channels[channelOf(piece)]->distance;
}

std::vector<std::int64_t> Trace::sum(Piece piece, int firstDepth, int lastDepth) const {
    const TraceChannel& channel = *m_channels[channelOf(piece)];
    std::vector<std::int64_t> changes(channel.cellOfSlot.size() + 1);
    for (int depth = firstDepth; depth <= lastDepth && depth < std::ssize(channel.layers); ++depth)
        if (channel.layers[depth])
            addChanges(*channel.layers[depth], changes);

    std::vector<std::int64_t> counts(channel.distance.size());
    std::int64_t count = 0;
    for (std::size_t slot = 0; slot < channel.cellOfSlot.size(); ++slot) {
        count += changes[slot];
        counts[channel.cellOfSlot[slot]] = count;
    }
    return counts;
}

} // namespace tiltbox
