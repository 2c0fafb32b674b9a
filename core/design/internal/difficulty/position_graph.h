// Every position that can be reached on a board, and the moves between them. A position is where the marbles are, or
// the boxes and the player's area. A move is a tilt or a push that changes it.
#pragma once

#include "search/internal/state_table.h"
#include "search/options.h"

#include <algorithm>
#include <span>

namespace tiltbox {

using PositionKey = std::vector<StateTable::Word>;

class PositionGraph {
public:
    /// The ends of moves that end the game.
    static constexpr int kWon = -1;
    static constexpr int kEvidentlyLost = -2;

    /// A dropped blue always ends the game. A box on a dead square may too, which leaves far fewer positions.
    enum class DeadSquares : std::uint8_t { ArePlayedOn, EndTheGame };

    /// For a board that has a solution. Nothing if it passes a limit. `wanted` are states that can be reached.
    static std::optional<PositionGraph> of(const Board& board, DeadSquares deadSquares, const SearchOptions& options,
                                           std::span<const State> wanted = {});

    /// The start is number 0. There are none if it is won.
    int size() const { return static_cast<int>(m_edgeOffsets.size()) - 1; }
    std::span<const int> movesFrom(int position) const {
        return std::span(m_edgeTargets)
            .subspan(m_edgeOffsets[position], m_edgeOffsets[position + 1] - m_edgeOffsets[position]);
    }
    /// Whether no win follows a position or the end of a move.
    bool isLost(int end) const { return end >= 0 ? !m_canWin[end] : end == kEvidentlyLost; }
    int lostCount() const { return static_cast<int>(std::ranges::count(m_canWin, false)); }
    /// The chance of winning from the start within so many moves, taking each with equal chance.
    double randomWinChance(int moves) const;
    /// For each wanted state its position, or how it has ended the game.
    const std::vector<int>& wantedPositions() const { return m_wantedPositions; }

private:
    template <typename Space>
    void explore(Space space, const Board& board, std::span<const State> wanted, SearchRun& run);
    void findWhichCanWin();

    // The moves, in compressed sparse rows.
    std::vector<int> m_edgeOffsets{0};
    std::vector<int> m_edgeTargets;
    std::vector<bool> m_canWin;
    std::vector<int> m_wantedPositions;
};

} // namespace tiltbox
