#include "marbles/internal/marble_portfolio.h"

#include "marbles/internal/beam_search.h"
#include <cmath>

namespace tiltbox::marbles {
namespace {

/// How many times as large the exact search will be when it proves so many tilts, if it grows as it has of late.
double growthUntil(int tilts, std::span<const std::uint64_t> layers) {
    constexpr int kPrunedDepths = 5;
    constexpr std::size_t kRecentDepths = 4;
    const std::span<const std::uint64_t> recent = layers.last(std::min(layers.size(), kRecentDepths + 1));
    const double growth = static_cast<double>(recent.back()) / static_cast<double>(recent.front());
    return std::pow(growth, static_cast<double>(tilts - kPrunedDepths - std::ssize(layers)) / kRecentDepths);
}

} // namespace

std::vector<Portfolio::Member> MarblePortfolio::members(Incumbent& incumbent, SearchRun& run) const {
    return {{Portfolio::Role::LeastDepth, [&] { return std::make_unique<BeamSearch>(m_board, incumbent, run); }}};
}

double MarblePortfolio::share(const Progress& progress) const {
    constexpr double kLittle = 1.0 / 16;
    constexpr double kMost = 8;
    const auto& [incumbent, demand, work, workAtBound, layers] = progress;
    // Two marbles have so few states that the exact search nearly always finishes.
    if (m_board.count(Piece::Red) + m_board.count(Piece::Blue) <= 2)
        return demand == Demand::AnySolution ? 1 : kLittle;
    if (demand == Demand::AnySolution)
        return incumbent.hasSolution() ? kMost : 4;
    if (!incumbent.hasSolution() || layers.empty())
        return 1;

    constexpr double kWorkWorthWaitingFor = 10'000 * kMillisecond;
    return static_cast<double>(work) * growthUntil(incumbent.bestDepth(), layers) < kWorkWorthWaitingFor ? kLittle
                                                                                                         : kMost;
}

// The tables of distances take a while on a large board, which must not hold up a search that is nearly done.
std::uint64_t MarblePortfolio::headStart() const {
    constexpr std::uint64_t kWorkOfTablesPerCell = 100;
    return std::max(PortfolioPolicy::headStart(), kWorkOfTablesPerCell * m_board.cellCount());
}

} // namespace tiltbox::marbles
