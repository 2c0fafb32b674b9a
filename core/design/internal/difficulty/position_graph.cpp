#include "design/internal/difficulty/position_graph.h"

#include "design/internal/difficulty/box_positions.h"
#include "design/internal/difficulty/marble_positions.h"
#include "puzzle/puzzle.h"
#include "search/internal/state_table.h"

#include <numeric>

namespace tiltbox {

std::optional<PositionGraph> PositionGraph::of(const Board& board, DeadSquares deadSquares,
                                               const SearchOptions& options, std::span<const State> wanted) {
    PositionGraph graph;
    if (puzzleOf(board).isWon(board, stateOf(board)))
        return graph;
    bool isWhole = false;
    SearchRun::perform({.limits = options.limits, .cancelled = options.cancelled}, [&](SearchRun& run) {
        switch (board.kind()) {
        case PuzzleKind::Marbles: graph.explore(MarblePositions(board, run), board, wanted, run); break;
        case PuzzleKind::Boxes: graph.explore(BoxPositions(board, deadSquares, run), board, wanted, run); break;
        }
        graph.findWhichCanWin();
        isWhole = true;
    });
    return isWhole ? std::optional(std::move(graph)) : std::nullopt;
}

template <typename Space>
void PositionGraph::explore(Space space, const Board& board, std::span<const State> wanted, SearchRun& run) {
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
                m_edgeTargets.push_back(end);
            else
                m_edgeTargets.push_back(static_cast<int>(table.insert(end.data()).id));
        }));
        m_edgeOffsets.push_back(static_cast<int>(m_edgeTargets.size()));
        if (m_edgeTargets.size() + table.bytes() / sizeof(int) > maxMoves)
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
    for (const int end : m_edgeTargets)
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

double PositionGraph::randomWinChance(int moves) const {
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
