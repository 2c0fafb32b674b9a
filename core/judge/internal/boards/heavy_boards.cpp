#include "judge/internal/boards/heavy_boards.h"

#include "board/painting.h"
#include "design/internal/wall_changes.h"
#include "design/random_board.h"
#include "judge/internal/boards/board_maker.h"
#include "judge/internal/boards/plain_search_cost.h"
#include "judge/internal/problem/constraints.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"
#include <cmath>

namespace tiltbox {
namespace {

bool isGoal(Piece piece) {
    return piece == Piece::Hole || piece == Piece::Target;
}

/// No walls, the pieces that move near one corner, and their goals in the other. Paths of equal length abound here.
Board openRoomOf(const Judge& judge, int side) {
    Random random(0);
    Board board = randomBoard(random, judge.puzzle, side, side, 0, {});
    const std::vector<Position> cells = freeAreaOf(judge.puzzle, side, side).positions();
    // Off the edge, where a box could not be pushed.
    auto front = std::min<std::ptrdiff_t>(side + 1, std::ssize(cells) / 4);
    auto back = std::ssize(cells);
    for (const Piece piece : piecesOf(judge.puzzle, plainCountsOf(judge)))
        if (front < back)
            board.set(cells[isGoal(piece) ? --back : front++], Cell(piece));
    return board;
}

/// With its goals walled in, so that a search must visit every state.
Board sealed(Board board) {
    for (const Position at : board.area().positions())
        if (board.at(at).top() && isGoal(*board.at(at).top()))
            for (const Direction side : kDirections)
                paint(board, at.neighbour(side), Piece::Wall);
    return board;
}

/// Tries the open room, then random boards in a room that grows and shrinks towards the aim, and then small changes to
/// the best.
class HeavySearch {
public:
    struct Aim {
        /// So many states are enough, and more than `most` are too many.
        std::int64_t enough;
        std::int64_t most;
        /// How many boards are wanted with no solution, and with one.
        std::array<std::size_t, 2> counts;
        /// Whether it is for the one heaviest board, of which a count that was given up at `most` is good news.
        bool hasNoCeiling = false;
    };

    struct Weighed {
        Board board;
        std::int64_t states;
    };

    HeavySearch(const Judge& judge, const Aim& aim, Random random, const CancelCheck& cancelled)
        : m_judge(judge),
          m_aim(aim),
          m_random(random),
          m_cancelled(cancelled),
          m_workLeft(aim.most * (aim.hasNoCeiling ? 2 : 8)) {}

    /// Those with no solution, and those with one, each the heaviest first.
    std::array<std::vector<Weighed>, 2> run() {
        const int largest = std::min(m_judge.maxSide, kMaxSide);
        if (!hasRoom(m_judge, largest, largest))
            return {};
        if (!m_aim.hasNoCeiling || m_judge.takesOnlyClassicBoards()) {
            const Board room = openRoomOf(m_judge, largest);
            offer(sealed(room));
            offer(room);
        }
        tryRandomBoards(largest);
        tryChanges();
        return m_best;
    }

private:
    bool isEnough(bool isSolved) const {
        const std::vector<Weighed>& best = m_best[isSolved];
        return best.size() == m_aim.counts[isSolved] && (best.empty() || best.back().states >= m_aim.enough);
    }

    bool isOver() const { return m_workLeft <= 0 || (isEnough(false) && isEnough(true)) || isCancelled(m_cancelled); }

    /// Gives its states.
    std::int64_t offer(const Board& board, bool replacesTheBest = false) {
        if (isOver() || !violationsOf(m_judge, board).empty())
            return 0;
        const auto [states, isSolved] = runPlainSearch(m_judge, board, m_aim.most);
        m_workLeft -= states;
        std::vector<Weighed>& best = m_best[isSolved && !m_aim.hasNoCeiling];
        if (states > m_aim.most && !m_aim.hasNoCeiling)
            return states;
        if (!replacesTheBest)
            best.insert(
                std::ranges::find_if(best, [least = states](const Weighed& each) { return each.states < least; }),
                {board, states});
        else if (!best.empty() && states >= best.front().states)
            best.front() = {board, states};
        if (best.size() > m_aim.counts[isSolved && !m_aim.hasNoCeiling])
            best.pop_back();
        return states;
    }

    /// Tiltbox's own search of marbles is many times faster than the plain one, which meets about twice its states. So
    /// it sorts out the boards that are not worth counting.
    std::int64_t offerIfPromising(const Board& board) {
        if (puzzleOf(board).hasWalks() || puzzleOf(board).isClassic(board))
            return offer(board);
        constexpr std::uint64_t kWorkAState = 16;
        const SearchResult result = solveFor(m_judge, board, {{.work = kWorkAState * m_aim.most}, m_cancelled});
        const auto states = static_cast<std::int64_t>(result.states) * (result.isSolved() ? 2 : 1);
        if (!outputOf(m_judge, result))
            return m_aim.most + 1;
        const std::vector<Weighed>& best = m_best[result.isSolved()];
        const bool isBetter = best.size() < m_aim.counts[result.isSolved()] ||
                              (!isEnough(result.isSolved()) && states > best.back().states);
        return isBetter && states <= m_aim.most ? offer(board) : states;
    }

    void tryRandomBoards(int largest) {
        constexpr int kMaxTries = 120;
        BoardSpec spec{.rows = largest, .columns = largest, .maxWallPercent = 25, .roomSide = largest};
        for (int tries = 0; tries < kMaxTries && !isOver(); ++tries) {
            // With the most pieces there is seldom a solution.
            spec.pieceCounts = tries % 2 == 0 || m_aim.hasNoCeiling ? PieceCounts::Most : PieceCounts::Any;
            const std::optional<Board> board = randomBoardFor(m_judge, spec, m_random, m_cancelled);
            if (board && m_aim.hasNoCeiling)
                offer(sealed(*board));
            else if (const std::int64_t states = board ? offerIfPromising(*board) : 0; states > m_aim.most)
                spec.roomSide = spec.roomSide * 4 / 5;
            else if (states < m_aim.enough)
                spec.roomSide = std::min(largest, spec.roomSide + 1);
        }
    }

    void tryChanges() {
        constexpr int kMaxChanges = 400;
        for (int change = 0; change < kMaxChanges && !isOver(); ++change) {
            const bool isSolved = change % 2 == 1;
            if (m_best[isSolved].empty() || isEnough(isSolved))
                continue;
            Board board = m_best[isSolved].front().board;
            const Area area = freeAreaOf(board.kind(), board.rows(), board.columns());
            if (toggleWall(board, {area.top + m_random.below(area.rows), area.left + m_random.below(area.columns)}))
                offer(board, true);
        }
    }

    const Judge& m_judge;
    Aim m_aim;
    Random m_random;
    const CancelCheck& m_cancelled;
    /// In states.
    std::int64_t m_workLeft;
    std::array<std::vector<Weighed>, 2> m_best;
};

} // namespace

std::vector<TrapInput> heavyTestsOf(const Judge& judge, std::uint64_t seed, const CancelCheck& cancelled) {
    using Counts = std::array<std::size_t, 2>;
    const std::int64_t most = maxStatesOf(judge);
    const HeavySearch::Aim aim{most / 3, most, judge.takesOnlyClassicBoards() ? Counts{1, 1} : Counts{1, 4}};
    const auto best = HeavySearch(judge, aim, Random(seed, 5), cancelled).run();
    std::vector<TrapInput> tests;
    for (const bool isSolved : {true, false})
        for (const HeavySearch::Weighed& each : best[isSolved])
            tests.push_back({isSolved ? "heavy" : "heavy-no-solution", {each.board}});
    return tests;
}

std::optional<Board> heaviestBoardOf(const Judge& judge, std::uint64_t seed, const CancelCheck& cancelled) {
    const std::int64_t most = 5 * maxStatesOf(judge);
    // With one of each piece no board has more states than pairs of cells.
    const std::int64_t enough = judge.takesOnlyClassicBoards()
                                    ? std::min<std::int64_t>(most, std::llround(std::pow(judge.maxSide, 4) * 0.8))
                                    : most;
    const auto best = HeavySearch(judge, {enough, most, {1, 0}, true}, Random(seed, 6), cancelled).run();
    return best[0].empty() ? std::nullopt : std::optional(best[0].front().board);
}

} // namespace tiltbox
