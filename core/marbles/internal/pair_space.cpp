#include "marbles/internal/pair_space.h"

namespace tiltbox::marbles {
namespace {

// Clearing this many words takes less time than a small search takes to hash its states.
constexpr std::size_t kCheapBitWords = 4096;

} // namespace

PairSpace::PairSpace(const Board& board, SearchRun& run)
    : m_run(run), m_slides(board, &run), m_states(&run), m_bits(&run), m_restOfCell(board.cellCount(), &run) {
    const auto cellWith = [&board](Piece piece) {
        return static_cast<std::uint16_t>(std::ranges::find(board.cells(), Cell(piece)) - board.cells().begin());
    };
    const Pair start{cellWith(Piece::Red), cellWith(Piece::Blue)};
    numberRestingCells(board);
    if (bitWords() <= kCheapBitWords)
        m_bits.resize(bitWords());
    else
        m_hashed.emplace(run, 1);
    markSeen(start);
    m_states.append(start);
}

void PairSpace::numberRestingCells(const Board& board) {
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        // A marble rests where it starts, at its stop, or one cell short behind the other marble.
        bool rests = board.cells()[cell].isOccupied();
        for (const Direction direction : kDirections) {
            const int stop = m_slides.stop(cell, direction);
            rests |= stop == cell || stop == cell + m_slides.stride(direction);
        }
        m_restOfCell[cell] = static_cast<std::uint16_t>(m_restCount);
        m_restCount += rests && !board.cells()[cell].isWall() ? 1 : 0;
    }
}

void PairSpace::prefetchSuccessors(Pair pair) const {
    for (const Direction direction : kDirections) {
        const Pair next = tilted(pair, direction);
        const auto key = std::bit_cast<StateTable::Word>(next);
        if (m_hashed)
            m_hashed->prefetchSlot(&key);
        else
            prefetchMemory(&m_bits[bitOf(next) / 64]);
    }
}

bool PairSpace::markHashed(Pair pair) {
    // The table is about to double, so it counts twice.
    if (!m_hashed || 2 * m_hashed->bytes() > bitWords() * sizeof(std::uint64_t)) {
        switchToBits();
        return markBit(pair);
    }
    const auto key = std::bit_cast<StateTable::Word>(pair);
    return m_hashed->insert(&key).isNew;
}

void PairSpace::switchToBits() {
    m_hashed.reset();
    m_bits.reserve(bitWords());
    while (m_bits.size() < bitWords()) {
        m_bits.resize(std::min(bitWords(), m_bits.size() + kCheapBitWords));
        m_run.spend(kCheapBitWords);
    }
    for (std::size_t state = 0; state < m_states.size(); ++state) {
        markBit(m_states[state]);
        m_run.spend(1);
    }
}

std::uint64_t PairSpace::countWins(int tilts) {
    // An optimal path meets each state at that state's own depth, so paths need only be carried from layer to layer.
    const std::vector<std::uint64_t>& layers = m_run.result().layers;
    std::pmr::vector<std::uint64_t> ways({1}, &m_run);
    std::uint64_t wins = 0;
    std::size_t begin = 0;
    for (int depth = 0; depth < tilts; ++depth) {
        const std::size_t end = begin + layers[depth];
        StateTable nextLayer(m_run, 1);
        for (std::size_t state = end; state < end + layers[depth + 1]; ++state) {
            const auto key = std::bit_cast<StateTable::Word>(m_states[state]);
            nextLayer.insert(&key);
            m_run.spend(workPerState());
        }
        std::pmr::vector<std::uint64_t> nextWays(nextLayer.size(), &m_run);
        for (std::size_t state = begin; state < end; ++state) {
            for (const Direction direction : kDirections) {
                const Pair next = tilted(m_states[state], direction);
                const auto key = std::bit_cast<StateTable::Word>(next);
                if (m_slides.isHole(next.red) && !m_slides.isHole(next.blue))
                    wins = saturatingSum(wins, ways[state - begin]);
                else if (const StateTable::Id id = nextLayer.find(&key); id != StateTable::kAbsent)
                    nextWays[id] = saturatingSum(nextWays[id], ways[state - begin]);
            }
            m_run.spend(workPerState());
        }
        ways = std::move(nextWays);
        begin = end;
    }
    return wins;
}

} // namespace tiltbox::marbles
