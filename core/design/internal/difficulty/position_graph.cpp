#include "design/internal/difficulty/position_graph.h"

#include "boxes/internal/floor/flood.h"
#include "marbles/internal/tilter.h"
#include "puzzle/puzzle.h"
#include "search/internal/state_table.h"

#include <numeric>

namespace tiltbox {
namespace {

using PositionKey = std::vector<StateTable::Word>;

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

} // namespace

std::optional<PositionGraph> PositionGraph::of(const Board& board, DeadSquares deadSquares,
                                               const SearchOptions& options, std::span<const State> wanted) {
    PositionGraph graph;
    if (puzzleOf(board).isWon(board, stateOf(board)))
        return graph;
    bool isWhole = false;
    SearchRun::perform({.limits = options.limits, .cancelled = options.cancelled}, [&](SearchRun& run) {
        if (puzzleOf(board).hasWalks()) {
            BoxPositions space(board, deadSquares, run);
            graph.explore(space, board, wanted, run);
        } else {
            MarblePositions space(board, run);
            graph.explore(space, board, wanted, run);
        }
        graph.findWhichCanWin();
        isWhole = true;
    });
    return isWhole ? std::optional(std::move(graph)) : std::nullopt;
}

template <typename Space>
void PositionGraph::explore(Space& space, const Board& board, std::span<const State> wanted, SearchRun& run) {
    // A move is kept once forward and once backward, in vectors that may have twice the room that they use.
    const std::size_t maxMoves =
        std::min<std::size_t>(run.options().limits.bytes / (6 * sizeof(int)), std::numeric_limits<int>::max() / 2);
    PositionKey key = space.keyOf(stateOf(board));
    StateTable table(run, key.size());
    table.insert(key.data());
    for (StateTable::Id id = 0; id < table.size(); ++id) {
        key.assign(table.key(id), table.key(id) + key.size());
        run.spend(space.forEachMove(key, [&]<typename End>(const End& end) {
            if constexpr (std::is_same_v<End, int>)
                m_ends.push_back(end);
            else
                m_ends.push_back(static_cast<int>(table.insert(end.data()).id));
        }));
        m_firstMoves.push_back(static_cast<int>(m_ends.size()));
        if (m_ends.size() + table.bytes() / sizeof(int) > maxMoves)
            SearchRun::outOfMemory();
    }

    for (const State& state : wanted) {
        const StateTable::Id id = table.find(space.keyOf(state).data());
        const int ending = puzzleOf(board).isWon(board, state) ? kWon : kEvidentlyLost;
        m_wantedPositions.push_back(id == StateTable::kAbsent ? ending : static_cast<int>(id));
    }
}

void PositionGraph::findWhichCanWin() {
    // The moves are sorted by their ends, so that a search can go back along them.
    std::vector<int> firstArrivals(size() + 1);
    for (const int end : m_ends)
        if (end >= 0)
            ++firstArrivals[end];
    std::partial_sum(firstArrivals.begin(), firstArrivals.end(), firstArrivals.begin());
    std::vector<int> origins(firstArrivals.back());
    std::vector<int> queue;
    m_canWin.resize(size());
    const auto reach = [&](int position) {
        if (!m_canWin[position])
            queue.push_back(position);
        m_canWin[position] = true;
    };
    for (int position = 0; position < size(); ++position) {
        for (const int end : movesFrom(position)) {
            if (end >= 0)
                origins[--firstArrivals[end]] = position;
            else if (end == kWon)
                reach(position);
        }
    }
    while (!queue.empty()) {
        const int position = queue.back();
        queue.pop_back();
        for (int arrival = firstArrivals[position]; arrival < firstArrivals[position + 1]; ++arrival)
            reach(origins[arrival]);
    }
}

double PositionGraph::luckWithin(int moves) const {
    std::vector<int> winnable;
    for (int position = 0; position < size(); ++position)
        if (m_canWin[position])
            winnable.push_back(position);
    // By position: the chance with one move fewer, and with as many as have been counted.
    std::vector<double> before(size());
    std::vector<double> now(size());
    for (int counted = 0; counted < moves; ++counted) {
        std::swap(before, now);
        for (const int position : winnable) {
            double sum = 0;
            for (const int end : movesFrom(position))
                sum += end >= 0 ? before[end] : (end == kWon ? 1 : 0);
            now[position] = sum / static_cast<double>(movesFrom(position).size());
        }
    }
    return now.empty() ? 1 : now.front();
}

} // namespace tiltbox
