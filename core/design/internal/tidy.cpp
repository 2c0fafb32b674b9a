#include "design/internal/tidy.h"

#include "design/internal/cells_in_play.h"
#include "design/what_if.h"
#include "puzzle/internal/played_path.h"
#include "puzzle/puzzle.h"
#include <algorithm>

namespace tiltbox {
namespace {

class Tidier {
public:
    Tidier(const Board& board, SearchOptions options)
        : m_board(board),
          m_options(std::move(options)),

          m_outside(puzzleOf(board).outside(board)) {
        m_outside.resize(board.cellCount());
        m_options.countSolutions = true;
        m_options.demand = Demand::Optimal;
        const std::vector<bool> inPlay = cellsInPlay(board);
        for (const Position at : board.area().positions()) {
            if (!inPlay[board.indexOf(at)] && !m_outside[board.indexOf(at)])
                m_board.set(at, Cell(Piece::Wall));
            m_isEnclosed = m_isEnclosed && !(inPlay[board.indexOf(at)] && board.area().isOnRim(at));
        }
    }

    TidyResult run() {
        m_answer = solve(m_board, m_options);
        m_options.knownPaths = {m_answer.path};
        // With one wall gone another may cease to matter, so it goes round until nothing changes.
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            m_undecided = 0;
            for (const Position at : m_board.area().positions())
                if (isLoose(at) && remove(at))
                    hasChanged = true;
        }
        return {m_board, m_undecided};
    }

private:
    /// A wall that faces the floor, and does not part it from what is outside.
    bool isLoose(Position at) const {
        const auto isOutside = [this](Position cell) {
            return m_board.contains(cell) ? m_outside[m_board.indexOf(cell)] : m_isEnclosed;
        };
        return m_board.at(at).isWall() &&
               std::ranges::any_of(kDirections,
                                   [&](Direction side) { return !m_board.at(at.neighbour(side)).isWall(); }) &&
               std::ranges::none_of(Area::around(at).grown(1).positions(), isOutside);
    }

    static bool isSettled(const SearchResult& result) {
        return result.status == Status::Unsolvable || result.distinctSolutions;
    }

    bool remove(Position wall) {
        // Before anything that takes time for each wall, as a large board has tens of thousands.
        if (!isSettled(m_answer) || isCancelled(m_options.cancelled)) {
            ++m_undecided;
            return false;
        }
        Board changed = withWallToggled(m_board, wall);
        if (m_answer.isSolved() && !PlayedPath(changed, m_answer.path).solves())
            return false;
        const SearchResult result = solve(changed, m_options);
        m_undecided += isSettled(result) ? 0 : 1;
        if (!isSettled(result) || result.status != m_answer.status || result.cost != m_answer.cost ||
            result.distinctSolutions > m_answer.distinctSolutions)
            return false;
        m_board = std::move(changed);
        m_answer.distinctSolutions = result.distinctSolutions;
        return true;
    }

    Board m_board;
    SearchOptions m_options;
    std::vector<bool> m_outside;
    bool m_isEnclosed = true;
    SearchResult m_answer;
    int m_undecided = 0;
};

} // namespace

TidyResult tidied(const Board& board, SearchOptions options) {
    return Tidier(board, std::move(options)).run();
}

} // namespace tiltbox
