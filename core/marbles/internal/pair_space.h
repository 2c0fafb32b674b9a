// The states of one red and one blue marble. A tilt is two look-ups, and one step back if both stop on one cell.
#pragma once

#include "marbles/internal/slides.h"
#include "search/internal/state_table.h"

namespace tiltbox::marbles {

class PairSpace {
public:
    /// State 0 is the start.
    PairSpace(const Board& board, SearchRun& run);

    void load(std::size_t state, std::size_t /*layerEnd*/) {
        m_loaded = m_states[state];
        if (m_states.size() > kStatesThatFitTheCache && state + kLookAhead < m_states.size())
            prefetchSuccessors(m_states[state + kLookAhead]);
    }

    /// Tilts the loaded state, and adds the result if it is new.
    TiltResult tilt(Direction direction) {
        const Pair next = tilted(m_loaded, direction);
        if (m_slides.isHole(next.blue) || !markSeen(next))
            return TiltResult::Nothing;
        m_states.append(next);
        return m_slides.isHole(next.red) ? TiltResult::Won : TiltResult::New;
    }

    template <typename Visit>
    void forEachMarble(std::size_t state, Visit visit) const {
        visit(Piece::Red, m_states[state].red);
        visit(Piece::Blue, m_states[state].blue);
    }

    static std::size_t workPerState() { return 8; }

    /// How many different paths win in `tilts` tilts, which must be the fewest.
    std::uint64_t countWins(int tilts);

private:
    static constexpr std::size_t kStatesThatFitTheCache = 50'000;
    static constexpr std::size_t kLookAhead = 8;

    struct Pair {
        std::uint16_t red;
        std::uint16_t blue;
    };

    Pair tilted(Pair from, Direction direction) const {
        int red = m_slides.stop(from.red, direction);
        int blue = m_slides.stop(from.blue, direction);
        if (red == blue && !m_slides.isHole(red)) {
            const int stride = m_slides.stride(direction);
            const bool redLeads = (from.red > from.blue) == (stride > 0);
            (redLeads ? blue : red) -= stride;
        }
        return {static_cast<std::uint16_t>(red), static_cast<std::uint16_t>(blue)};
    }

    bool markSeen(Pair pair) { return m_hashed ? markHashed(pair) : markBit(pair); }
    void prefetchSuccessors(Pair pair) const;
    std::size_t bitOf(Pair pair) const { return m_restOfCell[pair.red] * m_restCount + m_restOfCell[pair.blue]; }
    bool markBit(Pair pair) {
        const std::size_t bit = bitOf(pair);
        const std::uint64_t mask = std::uint64_t{1} << (bit % 64);
        const bool isNew = (m_bits[bit / 64] & mask) == 0;
        m_bits[bit / 64] |= mask;
        return isNew;
    }
    bool markHashed(Pair pair);
    void numberRestingCells(const Board& board);
    std::size_t bitWords() const { return m_restCount * m_restCount / 64 + 1; }
    void switchToBits();

    SearchRun& m_run;
    Slides m_slides;
    ChunkedArray<Pair> m_states;
    Pair m_loaded{};

    // The states seen: hashed while that is smaller, then one bit for each pair of cells where a marble can rest.
    std::optional<StateTable> m_hashed;
    std::pmr::vector<std::uint64_t> m_bits;
    std::pmr::vector<std::uint16_t> m_restOfCell;
    std::size_t m_restCount = 0;
};

} // namespace tiltbox::marbles
