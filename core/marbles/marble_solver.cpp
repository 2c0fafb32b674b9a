// Breadth-first search over the places of the marbles.
//
// State: where the reds and the blues are, with no blue lost. States are numbered as they are found, so the
// numbers are the queue. Invariant: the queue is ordered by depth, and within a depth by the first path, in tie
// order, that reaches each state. So the first winning state found has the fewest tilts and the first such path.
//
// A large search leaves out the states that a lower bound shows to need more tilts than a known solution, or to be
// lost. None of them is on an optimal path, so the answer stays the same, and an empty queue proves that there is none.
#include "marbles/marble_solver.h"

#include "marbles/internal/many_marble_space.h"
#include "marbles/internal/marble_facts.h"
#include "marbles/internal/marble_portfolio.h"
#include "marbles/internal/pair_space.h"
#include "search/internal/anytime/portfolio_scheduler.h"
#include "search/internal/known_paths.h"

#include <numeric>

namespace tiltbox::marbles {
namespace {

template <typename Space>
class TiltSearch {
public:
    TiltSearch(const Board& board, const PortfolioScheduler& scheduler, SearchRun& run)
        : m_board(board), m_scheduler(scheduler), m_run(run), m_space(board, run), m_origins(&run) {
        m_origins.append(0);
        if (run.options().trace) {
            std::vector<int> cells(board.cellCount());
            std::iota(cells.begin(), cells.end(), 0);
            run.startTrace(board.cellCount(), std::move(cells));
        }
    }

    void run() {
        std::size_t begin = 0;
        for (int depth = 0; begin < m_origins.size(); ++depth) {
            const std::size_t end = m_origins.size();
            record(depth, begin, end);
            m_run.proveAtLeast(depth + 1);
            if (isStartLost()) {
                m_run.result().prunedFrom = depth + 1;
                return;
            }
            if (expandWithPruning(depth, begin, end)) {
                record(depth + 1, end, m_origins.size());
                m_run.solved(pathTo(m_origins.size() - 1), depth + 1);
                if (m_run.options().countSolutions)
                    m_run.result().distinctSolutions = m_run.result().solutionCount = m_space.countWins(depth + 1);
                return;
            }
            begin = end;
        }
    }

private:
    static constexpr std::size_t kMaxStates = (std::size_t{1} << 30) - 4;

    /// Asks the bound, once the search has run long enough to repay its tables.
    bool isStartLost() {
        if (m_bound || !m_scheduler.hasStarted() || m_run.options().probe)
            return false;
        const int tilts = m_bound.emplace(m_board, m_run).of(marblesOf(m_board));
        if (tilts != kNeverDrops)
            m_run.proveAtLeast(tilts);
        return tilts == kNeverDrops;
    }

    /// The counts of each depth are results too, so they are kept whole while that is cheap.
    bool mayPrune() const {
        constexpr std::size_t kBytesKeptWhole = 64 * kMebibyte;
        const SearchOptions& options = m_run.options();
        const bool wantsCounts = options.demand == Demand::Optimal || options.trace;
        return m_bound && (!wantsCounts || m_space.bytes() > std::min(kBytesKeptWhole, options.limits.bytes / 8));
    }

    bool expandWithPruning(int depth, std::size_t begin, std::size_t end) {
        if constexpr (std::is_same_v<Space, ManyMarbleSpace>) {
            if (mayPrune()) {
                SearchResult& result = m_run.result();
                const int known = result.best ? result.best->cost.depth : kNeverDrops;
                ManyMarbleSpace::Pruning pruning{*m_bound, known - depth - 1};
                m_space.setPruning(&pruning);
                const bool hasWon = expand(begin, end);
                m_space.setPruning(nullptr);
                if (pruning.hasLeftOut && !result.prunedFrom)
                    result.prunedFrom = depth + 1;
                if (!hasWon && m_origins.size() > end)
                    m_run.proveAtLeast(depth + 1 + pruning.leastTilts);
                return hasWon;
            }
        }
        return expand(begin, end);
    }

    /// True if it found a winning state, which is then the last one.
    bool expand(std::size_t begin, std::size_t end) {
        for (std::size_t state = begin; state < end; ++state) {
            m_space.load(state, end);
            for (const Direction direction : kDirections) {
                const TiltResult result = m_space.tilt(direction);
                if (result == TiltResult::Nothing)
                    continue;
                m_origins.append(static_cast<std::uint32_t>(4 * state + indexOf(direction)));
                if (result == TiltResult::Won)
                    return true;
            }
            m_run.result().states = m_origins.size();
            m_run.spend(m_space.workPerState());
            if (m_origins.size() >= kMaxStates)
                m_run.outOfMemory();
        }
        return false;
    }

    void record(int depth, std::size_t begin, std::size_t end) {
        m_run.result().layers.push_back(end - begin);
        m_run.result().states = end;
        if (TraceRecorder* trace = m_run.trace())
            traceLayer(*trace, depth, begin, end);
        for (std::size_t state = begin; state < end && m_run.probeAt(depth); ++state) {
            const Probe& probe = *m_run.probeAt(depth);
            m_space.forEachMarble(state, [&](Piece piece, int cell) {
                if (probe.piece == piece && m_board.indexOf(probe.cell) == cell)
                    m_run.result().probed.push_back(pathTo(state));
            });
            m_run.spend(m_space.workPerState());
        }
    }

    void traceLayer(TraceRecorder& trace, int depth, std::size_t begin, std::size_t end) {
        const auto forEachMarble = [&](auto visit) {
            for (std::size_t state = begin; state < end; ++state) {
                m_space.forEachMarble(state, visit);
                m_run.spend(m_space.workPerState() / 4);
            }
        };
        if (std::cmp_less(end - begin, m_board.cellCount())) {
            forEachMarble([&](Piece piece, int cell) { trace.add(piece, depth, cell); });
        } else {
            // A large layer is summed here first, which is several times as fast.
            std::pmr::vector<std::array<std::uint32_t, 2>> counts(m_board.cellCount(), &m_run);
            forEachMarble([&](Piece piece, int cell) { ++counts[cell][channelOf(piece)]; });
            for (int cell = 0; cell < m_board.cellCount(); ++cell)
                for (const Piece piece : kFacts.movers)
                    trace.add(piece, depth, cell, 1, counts[cell][channelOf(piece)]);
        }
        trace.finishDepth(depth);
    }

    Path pathTo(std::size_t state) const {
        Path path;
        path.reserve(m_run.result().layers.size());
        for (; state != 0; state = m_origins[state] / 4)
            path.push_back({kDirections[m_origins[state] % 4]});
        std::ranges::reverse(path);
        return path;
    }

    const Board& m_board;
    const PortfolioScheduler& m_scheduler;
    SearchRun& m_run;
    Space m_space;
    /// For each state, 4 * the state it came from + the direction.
    ChunkedArray<std::uint32_t> m_origins;
    std::optional<TiltBound> m_bound;
};

} // namespace

SearchResult solve(const Board& board, const SearchOptions& options) {
    return SearchRun::perform(options, [&board](SearchRun& run) {
        offerKnownPaths(board, kFacts, run);
        searchWithPortfolio(MarblePortfolio(board), run, [&](PortfolioScheduler& scheduler) {
            if (board.count(Piece::Red) == 1 && board.count(Piece::Blue) == 1)
                TiltSearch<PairSpace>(board, scheduler, run).run();
            else
                TiltSearch<ManyMarbleSpace>(board, scheduler, run).run();
        });
    });
}

} // namespace tiltbox::marbles
