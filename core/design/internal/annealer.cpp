#include "design/internal/annealer.h"

#include "board/painting.h"
#include "design/internal/wall_changes.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace tiltbox {

int changesBetween(const Board& first, const Board& second) {
    return std::transform_reduce(first.cells().begin(), first.cells().end(), second.cells().begin(), 0, std::plus(),
                                 std::not_equal_to());
}

Annealer::Annealer(Board start, const EditConstraints& constraints, Random random, SearchOptions options)
    : m_origin(std::move(start)),
      m_trial{m_origin},
      m_constraints(constraints),
      m_random(random),
      m_options(std::move(options)),
      m_hasFreeStart(!constraints.keepsPieces && !constraints.maxChanges && puzzleOf(m_origin).isClassic(m_origin) &&
                     std::ranges::all_of(m_origin.area().positions(), [this](Position at) {
                         return m_constraints.area.contains(at) || m_origin.at(at).isWall();
                     })) {
    evaluate(m_trial);
    accept();
    Board emptied = m_origin;
    clear(emptied, constraints.area);
    m_placesMovers = m_hasFreeStart && !constraints.length && puzzleOf(m_origin).farthestStart(emptied, 1, 0);
}

void Annealer::evaluate(Design& design) {
    auto& [board, cost, lowerBound, difficulty, isDifficultyRough] = design;
    cost.reset();
    lowerBound.reset();
    m_lastBest.reset();
    m_lastStart.clear();
    // Scoring walls by their best start, and not by one given start, makes the landscape far smoother.
    const int maxDepth = m_constraints.length.value_or(std::numeric_limits<int>::max());
    if (std::optional<Start> start =
            m_hasFreeStart ? puzzleOf(board).farthestStart(board, maxDepth, m_random.next()) : std::nullopt) {
        if (start->depth > 0) {
            m_lastStart = std::move(start->state);
            cost = {start->depth, start->depth};
        }
        return;
    }
    SearchResult result = solve(board, m_options);
    if (result.isSolved()) {
        cost = result.cost;
    } else if (result.best && m_options.demand != Demand::Optimal) {
        cost = result.best->cost;
        lowerBound = result.lowerBound;
        m_lastBest = std::move(result.best->path);
    }
}

int Annealer::scoreOf(const Design& design) const {
    const int depth = design.cost ? hardnessOf(design)->depth : -1;
    return kUnit * (m_constraints.length ? -std::abs(depth - *m_constraints.length) : depth);
}

bool Annealer::keepWithinChanges(Board& board) {
    while (m_constraints.maxChanges && changesBetween(board, m_origin) > *m_constraints.maxChanges) {
        std::vector<Position> changed = m_constraints.area.positions();
        std::erase_if(changed, [&](Position at) {
            return board.at(at) == m_origin.at(at) || board.at(at).isOccupied() || m_origin.at(at).isOccupied();
        });
        if (changed.empty())
            return false;
        toggleWall(board, m_random.pick(changed));
    }
    return !m_constraints.maxChanges || board != m_design.board;
}

void Annealer::accept() {
    std::swap(m_design, m_trial);
    if (!m_lastStart.empty())
        m_design.board = withState(m_design.board, m_lastStart);
    // Most changes leave the last solution standing.
    if (m_lastBest)
        m_options.knownPaths = {std::move(*m_lastBest)};
}

bool Annealer::step(int temperature) {
    // Movers that get new places anyway would only keep their cells from changing.
    m_trial.board = m_placesMovers ? withState(m_design.board, {}) : m_design.board;
    const bool hasChanged =
        m_placesMovers ? reshape(m_trial.board, m_constraints.area, m_random)
                       : changeAtRandom(m_trial.board, m_constraints.area, m_constraints.keepsPieces, m_random);
    if (!hasChanged || !keepWithinChanges(m_trial.board))
        return false;
    evaluate(m_trial);
    // Leading zeros halve in chance with each one more, which is near enough to the usual exponential.
    const std::uint64_t bits = m_random.next();
    const int allowance = temperature * (kUnit * std::countl_zero(bits) + static_cast<int>(bits % kUnit)) / kUnit;
    if (scoreOf(m_trial) < scoreOf(m_design) - allowance || ((m_design.cost || m_placesMovers) && !m_trial.cost))
        return false;
    accept();
    return true;
}

} // namespace tiltbox
