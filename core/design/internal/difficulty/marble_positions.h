// The positions of Marble Escape and the moves between them, for `PositionGraph`.
#pragma once

#include "design/internal/difficulty/position_graph.h"
#include "marbles/internal/tilter.h"

namespace tiltbox {

/// A key is the marbles, and then a filler for each that has dropped.
class MarblePositions {
public:
    MarblePositions(const Board& board, SearchRun& run)
        : m_board(board), m_tilter(board, &run), m_width(stateOf(board).size()) {}

    PositionKey keyOf(const State& state) const {
        PositionKey key = marbles::marblesOf(withState(m_board, state));
        key.resize(m_width, kDropped);
        return key;
    }

    /// Calls `visit` with each move's next key, or with how it ends the game.
    template <typename Visit>
    std::size_t forEachMove(const PositionKey& key, Visit visit) {
        const std::span<const marbles::Marble> inPlay(key.begin(), std::ranges::find(key, kDropped));
        for (const Direction direction : kDirections) {
            m_next.resize(m_width);
            const std::optional<std::size_t> left = m_tilter.tilt(inPlay, direction, m_next.data());
            m_next.resize(left.value_or(0));
            const bool isWon = std::ranges::all_of(m_next, marbles::isBlue);
            m_next.resize(m_width, kDropped);
            if (!left || isWon)
                visit(left ? PositionGraph::kWon : PositionGraph::kEvidentlyLost);
            else if (m_next != key)
                visit(m_next);
        }
        return 8 * m_width;
    }

private:
    static constexpr StateTable::Word kDropped = ~StateTable::Word{0};

    const Board& m_board;
    marbles::Tilter m_tilter;
    std::size_t m_width;
    PositionKey m_next;
};

} // namespace tiltbox
