#include "marbles/internal/many_marble_space.h"

namespace tiltbox::marbles {

ManyMarbleSpace::ManyMarbleSpace(const Board& board, SearchRun& run)
    : m_run(run),
      m_tilter(board, &run),
      m_blueCount(board.count(Piece::Blue)),
      m_marbles(marblesOf(board)),
      m_tilted(m_marbles.size()),
      m_bitsPerMarble(static_cast<int>(std::bit_width(redAt(board.cellCount())))),
      m_keyWidth((m_marbles.size() * m_bitsPerMarble + 31) / 32),
      m_states(run, m_keyWidth),
      m_usefulTilts(&run),
      m_keys(m_successors.size() * m_keyWidth) {
    pack(m_marbles, keyAt(0));
    m_states.insert(keyAt(0));
    m_usefulTilts.append(kAllTilts);
}

// A key holds one more than each marble, so that the zeros after the last stand for those that have dropped.
void ManyMarbleSpace::pack(std::span<const Marble> marbles, StateTable::Word* key) const {
    StateTable::Word* const end = key + m_keyWidth;
    std::uint64_t bits = 0;
    int bitCount = 0;
    for (const Marble marble : marbles) {
        bits |= std::uint64_t{marble + 1} << bitCount;
        bitCount += m_bitsPerMarble;
        if (bitCount >= 32) {
            *key++ = static_cast<StateTable::Word>(bits);
            bits >>= 32;
            bitCount -= 32;
        }
    }
    for (; key != end; bits = 0)
        *key++ = static_cast<StateTable::Word>(bits);
}

std::span<const Marble> ManyMarbleSpace::unpack(std::size_t state) {
    const StateTable::Word* key = m_states.key(static_cast<StateTable::Id>(state));
    const int width = m_bitsPerMarble;
    std::uint64_t bits = 0;
    int bitCount = 0;
    std::size_t count = 0;
    for (Marble& marble : m_marbles) {
        if (bitCount < width) {
            bits |= std::uint64_t{*key++} << bitCount;
            bitCount += 32;
        }
        const auto stored = static_cast<Marble>(bits & ((1U << width) - 1));
        marble = stored - 1;
        count += stored != 0 ? 1 : 0;
        bits >>= width;
        bitCount -= width;
    }
    return {m_marbles.data(), count};
}

void ManyMarbleSpace::load(std::size_t state, std::size_t layerEnd) {
    m_loaded = state;
    if (state >= m_batchBegin && state < m_batchEnd)
        return;
    m_batchBegin = state;
    m_batchEnd = std::min(layerEnd, state + kBatch);
    for (std::size_t each = m_batchBegin; each < m_batchEnd; ++each)
        makeSuccessors(each);
}

void ManyMarbleSpace::makeSuccessors(std::size_t state) {
    const std::span<const Marble> marbles = unpack(state);
    for (const Direction direction : kDirections) {
        const std::size_t place = placeOf(state, direction);
        m_successors[place].result = TiltResult::Nothing;
        if ((m_usefulTilts[state] & bitOf(direction)) == 0)
            continue;
        const std::optional<std::size_t> count = m_tilter.tilt(marbles, direction, m_tilted.data());
        if (!count || isPruned({m_tilted.data(), *count}))
            continue;
        m_successors[place] = {*count == m_blueCount ? TiltResult::Won : TiltResult::New,
                               usefulTiltsAfter(direction, *count < marbles.size())};
        pack({m_tilted.data(), *count}, keyAt(place));
        m_states.prefetchSlot(keyAt(place));
    }
}

bool ManyMarbleSpace::isPruned(std::span<const Marble> marbles) {
    if (!m_pruning)
        return false;
    const int tilts = m_pruning->bound.of(marbles);
    m_pruning->leastTilts = std::min(m_pruning->leastTilts, tilts);
    m_pruning->hasLeftOut |= tilts > m_pruning->maxTilts;
    return tilts > m_pruning->maxTilts;
}

TiltResult ManyMarbleSpace::tilt(Direction direction) {
    const std::size_t place = placeOf(m_loaded, direction);
    const auto [result, usefulTilts] = m_successors[place];
    if (result == TiltResult::Nothing || !m_states.insert(keyAt(place)).isNew)
        return TiltResult::Nothing;
    m_usefulTilts.append(usefulTilts);
    return result;
}

std::uint64_t ManyMarbleSpace::countWins(int tilts) {
    // An optimal path meets each state at that state's own depth, and the states of a depth are numbered in a row.
    const std::vector<std::uint64_t>& layers = m_run.result().layers;
    std::pmr::vector<std::uint64_t> ways({1}, &m_run);
    std::uint64_t wins = 0;
    for (std::size_t depth = 0, begin = 0; std::cmp_less(depth, tilts); begin += layers[depth++]) {
        const std::size_t end = begin + layers[depth];
        std::pmr::vector<std::uint64_t> nextWays(layers[depth + 1], &m_run);
        for (std::size_t state = begin; state < end; ++state) {
            load(state, end);
            for (const Direction direction : kDirections) {
                const std::size_t place = placeOf(state, direction);
                const TiltResult result = m_successors[place].result;
                const std::size_t next = result == TiltResult::New ? m_states.find(keyAt(place)) : 0;
                if (result == TiltResult::Won)
                    wins = saturatingSum(wins, ways[state - begin]);
                else if (next >= end && next - end < nextWays.size())
                    nextWays[next - end] = saturatingSum(nextWays[next - end], ways[state - begin]);
            }
            m_run.spend(workPerState());
        }
        ways = std::move(nextWays);
    }
    return wins;
}

} // namespace tiltbox::marbles
