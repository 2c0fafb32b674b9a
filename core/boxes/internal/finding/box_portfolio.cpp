#include "boxes/internal/finding/box_portfolio.h"

#include "boxes/internal/finding/conflict_bound.h"
#include "boxes/internal/finding/fess/feature_search.h"
#include "boxes/internal/finding/shortening/shortener.h"
#include "boxes/internal/finding/weighted_search.h"

namespace tiltbox::boxes {
namespace {

/// Whether the boxes can stand in so few ways that the exact search has a good chance to finish.
bool isSmall(const Warehouse& warehouse) {
    constexpr double kMaxPositions = 1e11;
    int cells = 0;
    for (int cell = 0; cell < warehouse.maze.size(); ++cell)
        cells += warehouse.isLiveCell(cell) ? 1 : 0;
    double positions = 1;
    for (int box = 0; box < std::ssize(warehouse.origins[Forward]); ++box)
        positions *= static_cast<double>(cells - box) / (box + 1);
    return positions <= kMaxPositions;
}

/// Weighted A* succeeds soon or not at all, so its share fades. It comes back for a solution near its bound.
double shareOfWeightedSearch(const Incumbent& incumbent, const SearchRun& run) {
    constexpr double kWorkToHalve = 20 * SearchRun::kWorkOfMillisecond;
    constexpr double kMinShare = 1.0 / 32;
    if (incumbent.bestDepth() <= incumbent.lowerBound() * 11 / 10 + 2)
        return 1;
    return std::max(kMinShare, 1 / (1 + static_cast<double>(run.workDone()) / kWorkToHalve));
}

} // namespace

BoxPortfolio::BoxPortfolio(const Warehouse& warehouse) : m_warehouse(warehouse), m_isSmall(isSmall(warehouse)) {}

std::vector<Portfolio::Member> BoxPortfolio::members(Incumbent& incumbent, SearchRun& run) const {
    using enum Portfolio::Role;
    std::vector<Portfolio::Member> members;
    for (const auto aim : {WeightedSearch::Aim::Greedy, WeightedSearch::Aim::Proof})
        for (const Way way : {Backward, Forward})
            members.push_back(
                {LeastDepth,
                 [&, way, aim] { return std::make_unique<WeightedSearch>(m_warehouse, way, aim, incumbent, run); },
                 [&] { return shareOfWeightedSearch(incumbent, run); }});
    // Each of its positions lists every place that every box can go to, which is too slow on a vast floor.
    constexpr std::size_t kMaxRoutes = 200'000;
    if (m_warehouse.boxCount() * m_warehouse.regions.slotCount() <= kMaxRoutes)
        members.push_back(
            {FirstSolution, [&] { return std::make_unique<FeatureSearch>(m_warehouse, incumbent, run); }});
    members.push_back({Shortening, [&] { return std::make_unique<Shortener>(m_warehouse.maze, incumbent, run); },
                       [] { return 2.0; }});
    if (run.options().demand != Demand::AnySolution)
        members.push_back({LeastDepth, [&] { return std::make_unique<ConflictBound>(m_warehouse, incumbent, run); },
                           [&] { return incumbent.hasSolution() ? 1 : 1.0 / 16; }});
    return members;
}

double BoxPortfolio::share(const Progress& progress) const {
    const auto& [incumbent, demand, work, workAtBound, layers] = progress;
    // An exact search that may soon finish is hardly held up.
    const bool isYoung = work < 500 * kMillisecond;
    if (m_isSmall && !isYoung && !incumbent.hasSolution())
        return 3;
    if (demand != Demand::Optimal) {
        const bool mayHelp = demand == Demand::LeastDepth || !incumbent.hasSolution();
        return m_isSmall && mayHelp ? 1 : 32;
    }
    if (!incumbent.hasSolution())
        return m_isSmall ? 0.1 : (isYoung ? 1 : 8);
    const bool isBoundStuck = work > 4 * workAtBound;
    if (!isBoundStuck || (m_isSmall && isYoung))
        return 1.0 / 32;
    return incumbent.isDepthProved() || isYoung ? 0.25 : 2;
}

// A push takes a box to the other colour of a chessboard.
std::optional<int> BoxPortfolio::parity() const {
    const Maze& maze = m_warehouse.maze;
    int parity = 0;
    for (std::size_t box = 0; box < maze.boxes().size(); ++box)
        parity ^= maze.gridDistance(maze.boxes()[box], maze.targets()[box]) % 2;
    return parity;
}

} // namespace tiltbox::boxes
