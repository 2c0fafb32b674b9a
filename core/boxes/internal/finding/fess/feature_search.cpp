#include "boxes/internal/finding/fess/feature_search.h"

#include "boxes/internal/finding/offer_pushes.h"

namespace tiltbox::boxes {

namespace {

struct Strategy {
    PackingPlanner::Sinks sinks;
    Weighing weighing;
};

/// The attempts take these in turn. One does well on so many levels that it has two turns.
constexpr std::array<Strategy, 5> kStrategies{{{PackingPlanner::Sinks::AllStarts, Weighing::Broad},
                                               {PackingPlanner::Sinks::OneSideFirst, Weighing::Advised},
                                               {PackingPlanner::Sinks::OneSideFirst, Weighing::Deep},
                                               {PackingPlanner::Sinks::AllStarts, Weighing::AdvisedByScore},
                                               {PackingPlanner::Sinks::OneSideFirst, Weighing::Advised}}};

/// Attempts count from 1.
Strategy strategyOf(int attempt) {
    return kStrategies[(attempt - 1) % kStrategies.size()];
}

} // namespace

FeatureSearch::FeatureSearch(const Warehouse& warehouse, Incumbent& incumbent, SearchRun& run)
    : m_warehouse(warehouse),
      m_incumbent(incumbent),
      m_run(run),
      m_obstacles(warehouse, run),
      m_deadlocks(warehouse, run),
      m_leftoverHistory(warehouse.maze.size()),
      m_biases(warehouse.maze.size()) {
    startPlanning();
}

bool FeatureSearch::step() {
    if (m_obstacles.step())
        return true;
    const std::uint64_t workBefore = m_run.workDone();
    if (m_planner) {
        if (m_work > m_workBudget / 2 || !m_planner->step())
            startTree();
    } else if (m_work > m_workBudget) {
        learnFromTree();
        startPlanning();
    } else if (!m_tree->step()) {
        if (const auto line = m_tree->winningLine())
            offerPushes(m_incumbent, m_warehouse.maze, pushesOf(*line), m_run);
        return false;
    }
    m_work += m_run.workDone() - workBefore;
    return true;
}

void FeatureSearch::startPlanning() {
    constexpr std::uint64_t kMinWorkBudget = 200 * SearchRun::kWorkOfMillisecond;
    m_tree.reset();
    m_ranking.reset();
    m_workBudget = kMinWorkBudget * restartFactor(m_attempts++ / kStrategies.size() + 1);
    m_work = 0;
    m_planner.emplace(m_warehouse, strategyOf(m_attempts).sinks, m_attempts == 1 ? 0 : m_random.between(1, 1 << 30),
                      m_run);
}

void FeatureSearch::startTree() {
    const Strategy strategy = strategyOf(m_attempts);
    auto& [plan, boxesLeft] = m_plans[static_cast<std::size_t>(strategy.sinks)];
    if (!plan || m_planner->boxesLeft() <= boxesLeft) {
        boxesLeft = m_planner->boxesLeft();
        plan.emplace(m_warehouse, m_planner->plan(), m_run);
    }
    m_planner.reset();

    const bool isFirst = m_attempts == 1;
    const int noise = isFirst ? 0 : 100;
    const int scoreOfLeftover = m_random.between(0, 2);
    for (std::size_t cell = 0; cell < m_biases.size(); ++cell) {
        const int leftover = scoreOfLeftover * m_leftoverHistory[cell];
        m_biases[cell] = {m_random.between(0, noise) + leftover, m_random.between(0, noise) - leftover};
    }
    const int maxCorralPushes =
        isFirst || (!hasAdvisors(strategy.weighing) && m_random.below(3) == 0) ? 2 : std::numeric_limits<int>::max();
    m_ranking.emplace(m_warehouse, m_obstacles, *plan, m_biases, maxCorralPushes, m_run);
    m_tree.emplace(m_warehouse, strategy.weighing, *m_ranking, m_deadlocks, m_run);
}

void FeatureSearch::learnFromTree() {
    const std::vector<int> leftovers = m_tree->leftovers();
    for (std::size_t cell = 0; cell < leftovers.size(); ++cell)
        m_leftoverHistory[cell] = m_leftoverHistory[cell] * 3 / 5 + leftovers[cell];
}

std::vector<Push> FeatureSearch::pushesOf(std::span<const MacroMove> line) {
    std::vector<Push> pushes;
    BoxRoutes routes(m_warehouse, m_run);
    routes.setBoxes(m_warehouse.origins[Forward], true);
    int player = m_warehouse.maze.player();
    for (const MacroMove& move : line) {
        for (const BoxRoutes::Stop& stop : routes.explore(Forward, move.from, player))
            if (stop.box == move.to && stop.player == move.player)
                routes.appendPushes(stop, pushes);
        routes.setBoxes(std::array<int, 1>{move.from}, false);
        routes.setBoxes(std::array<int, 1>{move.to}, true);
        player = move.player;
    }
    return pushes;
}

} // namespace tiltbox::boxes
