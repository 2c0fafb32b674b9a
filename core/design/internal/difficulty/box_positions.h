// The positions of Pushing Boxes and the moves between them, for `PositionGraph`.
#pragma once

#include "boxes/internal/floor/flood.h"
#include "design/internal/difficulty/position_graph.h"
#include "puzzle/puzzle.h"

namespace tiltbox {

/// A key is the boxes on the player's floor in rising order, and then the first cell of the player's area.
class BoxPositions {
public:
    BoxPositions(const Board& board, PositionGraph::DeadSquares deadSquares, SearchRun& run)
        : m_board(board),
          m_maze(board, &run),
          m_regions(m_maze, &run),
          m_flood(m_maze, m_regions, &run),
          m_isDead(deadSquares == PositionGraph::DeadSquares::EndTheGame ? puzzleOf(board).deadSquares(board)
                                                                         : std::vector<bool>(board.cellCount())) {}

    PositionKey keyOf(const State& state) {
        PositionKey key;
        for (const auto& [piece, at] : state)
            if (piece == Piece::Box && m_flood.isOpen(m_maze.cellAt(at)))
                key.push_back(m_maze.cellAt(at));
        key.push_back(0);
        setBoxes(key, true);
        key.back() = m_flood.fill(m_maze.cellAt(state.front().at));
        setBoxes(key, false);
        return key;
    }

    template <typename Visit>
    std::size_t forEachMove(const PositionKey& key, Visit visit) {
        setBoxes(key, true);
        m_flood.fill(static_cast<int>(key.back()));
        m_pushes.clear();
        int offTarget = 0;
        for (std::size_t index = 0; index + 1 < key.size(); ++index) {
            const auto box = static_cast<int>(key[index]);
            offTarget += isTarget(box) ? 0 : 1;
            for (const int stride : m_maze.strides())
                if (m_flood.isOpen(box + stride) && m_flood.isOpen(box - stride) && m_flood.hasReached(box - stride))
                    m_pushes.emplace_back(index, box + stride);
        }
        for (const auto& [index, to] : m_pushes) {
            const auto from = static_cast<int>(key[index]);
            if (offTarget == 1 && isTarget(to) && !isTarget(from))
                visit(PositionGraph::kWon);
            else if (m_isDead[m_maze.boardIndexOf(to)])
                visit(PositionGraph::kEvidentlyLost);
            else
                visit(keyAfterPush(key, index, to));
        }
        setBoxes(key, false);
        return (m_pushes.size() + 1) * (m_flood.work() + key.size());
    }

private:
    bool isTarget(int cell) const { return m_board.cells()[m_maze.boardIndexOf(cell)].has(Piece::Target); }

    void setBoxes(const PositionKey& key, bool present) {
        for (const StateTable::Word box : std::span(key).first(key.size() - 1))
            m_flood.setBox(static_cast<int>(box), present);
    }

    const PositionKey& keyAfterPush(const PositionKey& key, std::size_t index, int to) {
        const auto from = static_cast<int>(key[index]);
        m_next = key;
        m_next[index] = to;
        std::sort(m_next.begin(), m_next.end() - 1);
        m_flood.setBox(from, false);
        m_flood.setBox(to, true);
        m_next.back() = m_flood.fill(from);
        m_flood.setBox(to, false);
        m_flood.setBox(from, true);
        return m_next;
    }

    const Board& m_board;
    boxes::Maze m_maze;
    boxes::Regions m_regions;
    boxes::Flood m_flood;
    std::vector<bool> m_isDead;
    /// A box's place in the key, and the cell that it goes to.
    std::vector<std::pair<std::size_t, int>> m_pushes;
    PositionKey m_next;
};

} // namespace tiltbox
