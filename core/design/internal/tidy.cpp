#include "design/internal/tidy.h"

#include "design/internal/cells_in_play.h"
#include "design/internal/wall_changes.h"
#include "puzzle/internal/played_path.h"
#include "puzzle/puzzle.h"
#include <algorithm>

namespace tiltbox {
namespace {

/// Whether the walls around a cell are in several stretches. Only then can shutting it part the floor.
bool isNarrow(const Board& board, Position at) {
    constexpr std::array<Position, 8> kRing{{{-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}}};
    int stretches = 0;
    for (std::size_t index = 0; index < kRing.size(); ++index)
        stretches +=
            board.at(at + kRing[index]).isWall() && !board.at(at + kRing[(index + 1) % kRing.size()]).isWall() ? 1 : 0;
    return stretches > 1;
}

/// By cell, and side to side.
std::vector<bool> wallsJoinedToTheEdge(const Board& board) {
    std::vector<bool> isJoined(board.cellCount());
    for (const Position at : board.area().positions())
        if (board.area().isOnRim(at) && board.at(at).isWall() && !isJoined[board.indexOf(at)])
            for (const Position wall : board.region(at, &Cell::isWall))
                isJoined[board.indexOf(wall)] = true;
    return isJoined;
}

class Tidier {
public:
    Tidier(const Board& board, SearchOptions options, bool keepsOutline)
        : m_board(board),
          m_options(std::move(options)),
          m_keepsOutline(keepsOutline),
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
        for (std::optional<Board> before; before != m_board;) {
            before = m_board;
            m_undecided = 0;
            removeWalls();
            // With no solution, nothing says which floor is needed.
            if (m_keepsOutline && m_answer.isSolved())
                fillSideRooms();
        }
        return {m_board, m_undecided};
    }

private:
    void removeWalls() {
        const std::vector<bool> isOfOutline =
            m_keepsOutline ? wallsJoinedToTheEdge(m_board) : std::vector<bool>(m_board.cellCount());
        for (const Position at : m_board.area().positions())
            if (isLoose(at) && (!isOfOutline[m_board.indexOf(at)] || openSidesOf(m_board, at) >= 3))
                tryToToggle({at});
    }

    /// A side room is empty floor that one cell parts from all the pieces. A dead end is the smallest.
    void fillSideRooms() {
        for (const Position door : m_board.area().positions()) {
            if (m_board.at(door).isWall() || m_outside[m_board.indexOf(door)] || !isNarrow(m_board, door) ||
                isCancelled(m_options.cancelled))
                continue;
            for (const Direction side : kDirections) {
                Board shut = m_board;
                shut.set(door, Cell(Piece::Wall));
                if (!shut.at(door.neighbour(side)).isFloor())
                    continue;
                const std::vector<Position> room =
                    shut.region(door.neighbour(side), [](Cell cell) { return !cell.isWall(); });
                if (std::ranges::all_of(room, [this](Position at) { return m_board.at(at).isFloor(); }))
                    tryToToggle(room);
            }
        }
    }

    /// A wall that faces the floor, and does not part it from what is outside.
    bool isLoose(Position at) const {
        const auto isOutside = [this](Position cell) {
            return m_board.contains(cell) ? m_outside[m_board.indexOf(cell)] : m_isEnclosed;
        };
        return m_board.at(at).isWall() && openSidesOf(m_board, at) > 0 &&
               std::ranges::none_of(Area::around(at).grown(1).positions(), isOutside);
    }

    static bool isSettled(const SearchResult& result) {
        return result.status == Status::Unsolvable || result.distinctSolutions;
    }

    void tryToToggle(const std::vector<Position>& cells) {
        // Before anything that takes time for each wall, as a large board has tens of thousands.
        if (!isSettled(m_answer) || isCancelled(m_options.cancelled)) {
            ++m_undecided;
            return;
        }
        Board changed = m_board;
        for (const Position at : cells)
            toggleWall(changed, at);
        if (m_answer.isSolved() && !PlayedPath(changed, m_answer.path).solves())
            return;
        const SearchResult result = solve(changed, m_options);
        m_undecided += isSettled(result) ? 0 : 1;
        if (isSettled(result) && result.status == m_answer.status && result.cost == m_answer.cost &&
            result.distinctSolutions <= m_answer.distinctSolutions) {
            m_board = std::move(changed);
            m_answer.distinctSolutions = result.distinctSolutions;
        }
    }

    Board m_board;
    SearchOptions m_options;
    bool m_keepsOutline;
    std::vector<bool> m_outside;
    bool m_isEnclosed = true;
    SearchResult m_answer;
    int m_undecided = 0;
};

} // namespace

TidyResult tidied(const Board& board, SearchOptions options) {
    return Tidier(board, std::move(options), true).run();
}

TidyResult withoutIdleWalls(const Board& board, SearchOptions options) {
    return Tidier(board, std::move(options), false).run();
}

} // namespace tiltbox
