#include "judge/internal/boards/shrinker.h"

#include "board/painting.h"
#include "board/transform.h"
#include "judge/internal/boards/board_maker.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"
#include "puzzle/replay.h"

#include <algorithm>
#include <set>

namespace tiltbox {
namespace {

/// With a wall on every empty cell but those that `isKept` names.
template <typename IsKept>
Board walledUp(Board board, IsKept isKept) {
    for (const Position at : board.area().positions())
        if (!isKept(at))
            paint(board, at, Piece::Wall);
    return board;
}

class Shrinker {
public:
    Shrinker(const Judge& judge, Board board, const std::function<bool(const Board&)>& holds,
             const CancelCheck& cancelled)
        : m_judge(judge), m_board(std::move(board)), m_holds(holds), m_cancelled(cancelled) {}

    // Bold changes go first, because each try may cost a run of a slow program.
    Board shrink() {
        while (!isCancelled(m_cancelled) &&
               (keepOnlyWhatIsUsed() || removeLines() || removeAPiece() || fillBlocks() || movePiecesIn())) {
        }
        return m_board;
    }

private:
    /// Takes the candidate, without the walls that it does not need, if it is smaller and still holds.
    bool offer(const Board& candidate) {
        Board cut = trimmed(candidate);
        if (!m_judge.needsBorder())
            cut = withoutWallLines(cut);
        cut = filledOut(m_judge, cut);
        return offerAsItIs(cut) || (cut.area() != candidate.area() && sizeOf(candidate).first < sizeOf(m_board).first &&
                                    offerAsItIs(candidate));
    }

    bool offerAsItIs(const Board& candidate) {
        if (sizeOf(candidate) >= sizeOf(m_board) || isCancelled(m_cancelled) ||
            !violationsOf(m_judge, candidate).empty() || !m_tried.insert(candidate.toRows()).second ||
            !m_holds(candidate))
            return false;
        m_board = candidate;
        return true;
    }

    static Board withoutWallLines(const Board& board) {
        Area open;
        for (const Position at : board.area().positions())
            if (!board.at(at).isWall())
                open = open.including(at);
        return cropped(board, open);
    }

    bool keepOnlyWhatIsUsed() {
        const Replay played = replay(m_board, solve(m_board).path);
        std::set<Position> used;
        for (const Step& step : played.steps)
            for (const Motion& motion : step.motions)
                for (const Position at : lineBetween(motion.from, motion.to))
                    used.insert(at);
        const auto isNearUsed = [&](Position at) {
            return std::ranges::any_of(Area{at.row - 1, at.column - 1, 3, 3}.positions(),
                                       [&](Position near) { return used.contains(near); });
        };
        return offer(walledUp(m_board, [&](Position at) { return used.contains(at); })) ||
               offer(walledUp(m_board, isNearUsed));
    }

    bool removeLines() {
        bool changed = false;
        for (int row = m_board.rows() - 1; row >= 0; --row)
            changed |= row < m_board.rows() && offer(withoutRow(m_board, row));
        for (int column = m_board.columns() - 1; column >= 0; --column)
            changed |= column < m_board.columns() && offer(withoutColumn(m_board, column));
        return changed;
    }

    bool removeAPiece() {
        for (const CountedPiece& counted : factsOf(m_board).countedPieces) {
            for (const Position at : m_board.find(counted.piece)) {
                for (const Position partner : counted.partner ? m_board.find(*counted.partner) : std::vector{at}) {
                    Board fewer = m_board;
                    fewer.set(at, Cell(Piece::Wall));
                    fewer.set(partner, Cell(Piece::Wall));
                    if (offer(fewer))
                        return true;
                }
            }
        }
        return false;
    }

    bool fillBlocks() {
        bool changed = false;
        for (const int side : {8, 4, 2, 1}) {
            for (int row = 0; row < m_board.rows(); row += side) {
                for (int column = 0; column < m_board.columns(); column += side) {
                    const Area block{row, column, side, side};
                    if (std::ranges::any_of(block.positions(),
                                            [this](Position at) { return m_board.at(at).isFloor(); }))
                        changed |= offer(walledUp(m_board, [&](Position at) { return !block.contains(at); }));
                }
            }
        }
        return changed;
    }

    /// Moves a piece to a nearby cell and walls up the one it left, or starts the board later in its solution.
    bool movePiecesIn() {
        const auto walledBehind = [this](const Board& moved) {
            return walledUp(moved, [this](Position at) { return !m_board.at(at).isOccupied(); });
        };
        for (const Position from : m_board.area().positions()) {
            if (!m_board.at(from).isOccupied())
                continue;
            for (const Position to : Area{from.row - 1, from.column - 1, 3, 3}.positions()) {
                if (!m_board.at(to).isFloor())
                    continue;
                Board moved = m_board;
                if (movePiece(moved, from, to) && offer(walledBehind(moved)))
                    return true;
            }
        }
        const Replay played = replay(m_board, solve(m_board).path);
        return std::ranges::any_of(
            played.steps, [&](const Step& step) { return offer(walledBehind(withState(m_board, step.state))); });
    }

    const Judge& m_judge;
    Board m_board;
    const std::function<bool(const Board&)>& m_holds;
    const CancelCheck& m_cancelled;
    std::set<std::vector<std::string>> m_tried;
};

} // namespace

std::pair<int, int> sizeOf(const Board& board) {
    return {board.openCellCount(), board.cellCount()};
}

Board shrunk(const Judge& judge, Board board, const std::function<bool(const Board&)>& holds,
             const CancelCheck& cancelled) {
    return Shrinker(judge, std::move(board), holds, cancelled).shrink();
}

} // namespace tiltbox
