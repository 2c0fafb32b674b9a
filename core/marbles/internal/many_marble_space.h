// The states of any number of marbles, each packed into as few words as the board's size allows.
#pragma once

#include "marbles/internal/hole_distances.h"
#include "search/internal/state_table.h"

namespace tiltbox::marbles {

class ManyMarbleSpace {
public:
    /// State 0 is the start.
    ManyMarbleSpace(const Board& board, SearchRun& run);

    /// States are loaded in order, and those before `layerEnd` have one depth.
    void load(std::size_t state, std::size_t layerEnd);
    /// Tilts the loaded state, and adds the result if it is new.
    TiltResult tilt(Direction direction);

    template <typename Visit>
    void forEachMarble(std::size_t state, Visit visit) {
        for (const Marble marble : unpack(state))
            visit(isBlue(marble) ? Piece::Blue : Piece::Red, cellOf(marble));
    }

    std::size_t workPerState() const { return 2 * m_marbles.size() + 8; }
    std::size_t bytes() const { return m_states.bytes(); }
    /// How many different paths win in `tilts` tilts, which must be the fewest.
    std::uint64_t countWins(int tilts);

    /// Leaves out of a layer the states that need more than `maxTilts`, and learns what the others need.
    struct Pruning {
        const TiltBound& bound;
        int maxTilts;
        bool hasLeftOut = false;
        int leastTilts = kNeverDrops;
    };
    /// Null for none.
    void setPruning(Pruning* pruning) { m_pruning = pruning; }

private:
    /// The successors of so many states are made at once, so that their look-ups wait for memory together.
    static constexpr std::size_t kBatch = 16;

    struct Successor {
        TiltResult result;
        Tilts usefulTilts;
    };

    std::span<const Marble> unpack(std::size_t state);
    void pack(std::span<const Marble> marbles, StateTable::Word* key) const;
    void makeSuccessors(std::size_t state);
    bool isPruned(std::span<const Marble> marbles);
    std::size_t placeOf(std::size_t state, Direction direction) const {
        return 4 * (state - m_batchBegin) + indexOf(direction);
    }
    StateTable::Word* keyAt(std::size_t place) { return &m_keys[place * m_keyWidth]; }

    SearchRun& m_run;
    Tilter m_tilter;
    std::size_t m_blueCount;
    /// Room for one state, before and after a tilt.
    std::vector<Marble> m_marbles;
    std::vector<Marble> m_tilted;
    int m_bitsPerMarble;
    std::size_t m_keyWidth;
    StateTable m_states;
    ChunkedArray<Tilts> m_usefulTilts;
    Pruning* m_pruning = nullptr;

    std::size_t m_loaded = 0;
    std::size_t m_batchBegin = 0;
    std::size_t m_batchEnd = 0;
    std::array<Successor, 4 * kBatch> m_successors{};
    std::vector<StateTable::Word> m_keys;
};

} // namespace tiltbox::marbles
