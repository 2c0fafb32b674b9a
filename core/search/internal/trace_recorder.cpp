#include "search/internal/trace_recorder.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace tiltbox {

void addChanges(const TraceRuns& runs, std::vector<std::int64_t>& changes) {
    for (const TraceRun& run : runs) {
        changes[run.first] += run.count;
        changes[run.first + run.length] -= run.count;
    }
}

TraceRecorder::TraceRecorder(int cellCount, std::vector<int> cellOfSlot)
    : m_cellCount(cellCount), m_cellOfSlot(std::move(cellOfSlot)) {}

void TraceRecorder::add(Piece piece, int depth, int firstSlot, int length, std::uint32_t count) {
    if (length <= 0 || count == 0)
        return;
    std::vector<Layer>& layers = m_layers[channelOf(piece)];
    if (depth >= std::ssize(layers))
        layers.resize(depth + 1);
    Layer& layer = layers[depth];
    layer.pending.push_back({static_cast<std::uint16_t>(firstSlot), static_cast<std::uint16_t>(length), count});
    ++m_runCount;
    if (layer.pending.size() > 2 * m_cellOfSlot.size() + 1024)
        seal(layer);
}

void TraceRecorder::finishDepth(int depth) {
    for (std::vector<Layer>& layers : m_layers)
        if (depth < std::ssize(layers))
            seal(layers[depth]);
}

std::shared_ptr<const Trace> TraceRecorder::snapshot() {
    auto trace = std::make_shared<Trace>();
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        auto channel = std::make_shared<TraceChannel>();
        for (Layer& layer : m_layers[index]) {
            seal(layer);
            channel->layers.push_back(layer.sealed);
        }
        channel->cellOfSlot = m_cellOfSlot;
        channel->distance = firstDepths(m_layers[index]);
        trace->m_channels[index] = std::move(channel);
    }
    return trace;
}

void TraceRecorder::seal(Layer& layer) {
    if (layer.pending.empty())
        return;
    TraceRuns runs = std::exchange(layer.pending, {});
    if (layer.sealed)
        std::ranges::copy(*layer.sealed, std::back_inserter(runs));
    m_runCount -= runs.size();
    // Merging visits every slot, which a layer of a few runs would not repay.
    if (runs.size() > m_cellOfSlot.size() / 16)
        runs = merged(runs);
    runs.shrink_to_fit();
    m_runCount += runs.size();
    layer.sealed = std::make_shared<const TraceRuns>(std::move(runs));
}

TraceRuns TraceRecorder::merged(const TraceRuns& runs) const {
    std::vector<std::int64_t> changes(m_cellOfSlot.size() + 1);
    addChanges(runs, changes);
    TraceRuns result;
    std::int64_t count = 0;
    for (std::size_t slot = 0; slot < m_cellOfSlot.size(); ++slot) {
        count += changes[slot];
        if (count > 0 && changes[slot] == 0)
            ++result.back().length;
        else if (count > 0)
            result.push_back({static_cast<std::uint16_t>(slot), 1, static_cast<std::uint32_t>(count)});
    }
    return result;
}

std::vector<int> TraceRecorder::firstDepths(const std::vector<Layer>& layers) const {
    // Each slot points towards the next one not yet reached, so long runs skip what is already known.
    std::vector<int> next(m_cellOfSlot.size() + 1);
    std::iota(next.begin(), next.end(), 0);
    const auto firstUnreached = [&next](int slot) {
        while (next[slot] != slot) {
            next[slot] = next[next[slot]];
            slot = next[slot];
        }
        return slot;
    };
    std::vector<int> distance(m_cellCount, Trace::kNever);
    for (int depth = 0; depth < std::ssize(layers); ++depth) {
        if (!layers[depth].sealed)
            continue;
        for (const TraceRun& run : *layers[depth].sealed) {
            for (int slot = firstUnreached(run.first); slot < run.first + run.length; slot = firstUnreached(slot)) {
                distance[m_cellOfSlot[slot]] = depth;
                next[slot] = slot + 1;
            }
        }
    }
    return distance;
}

} // namespace tiltbox
