#include "boxes/internal/finding/conflict_bound.h"

#include "boxes/internal/exact/min_cost_matching.h"
#include "boxes/internal/exact/push_space.h"

#include <numeric>

namespace tiltbox::boxes {
namespace {

// A longer detour is rare, and a group that has no solution at all is left for the exact search to find.
constexpr int kLongestDetour = 40;

} // namespace

ConflictBound::ConflictBound(const Warehouse& warehouse, Incumbent& incumbent, SearchRun& run)
    : m_warehouse(warehouse),
      m_incumbent(incumbent),
      m_run(run),
      m_priceOfCell(warehouse.maze.size(), &run),
      m_costOfStance(warehouse.regions.stanceCount(), MinCostMatching::kImpossible, &run) {
    std::vector<int> stances;
    for (const int box : warehouse.origins[Forward])
        stances.push_back(warehouse.regions.stance(box, warehouse.maze.player()));
    MinCostMatching matching(warehouse.distances[Forward], run);
    m_matchingBound = matching.solve(stances);
    const std::span<const int> prices = matching.endPrices();
    for (std::size_t target = 0; target < prices.size(); ++target)
        m_priceOfCell[warehouse.origins[Backward][target]] = prices[target];
    for (int stance = 0; stance < std::ssize(m_costOfStance); ++stance) {
        const std::uint16_t* pushes = warehouse.distances[Forward].row(stance);
        for (std::size_t target = 0; target < prices.size(); ++target)
            if (pushes[target] != PushDistances::kNever)
                m_costOfStance[stance] = std::min(m_costOfStance[stance], pushes[target] - prices[target]);
        run.spend(prices.size() / 8 + 1);
    }
}

bool ConflictBound::step() {
    constexpr std::size_t kFruitlessTrialsEachBox = 12;
    if (m_matchingBound >= MinCostMatching::kImpossible ||
        ++m_trialsSinceGain > kFruitlessTrialsEachBox * m_warehouse.boxCount())
        return false;

    Group group{pickNeighbours()};
    group.detour = detourOf(group.boxes, kLongestDetour);
    const auto overlaps = [&group](const Group& other) {
        return std::ranges::find_first_of(other.boxes, group.boxes) != other.boxes.end();
    };
    const auto sumOfDetours = [this](auto counts) {
        return std::accumulate(m_groups.begin(), m_groups.end(), 0,
                               [&](int sum, const Group& other) { return sum + (counts(other) ? other.detour : 0); });
    };
    if (group.detour == 0)
        return true;
    trim(group);
    const int displaced = sumOfDetours(overlaps);
    if (group.detour < displaced)
        return true;
    if (group.detour > displaced)
        m_trialsSinceGain = 0;
    std::erase_if(m_groups, overlaps);
    m_groups.push_back(std::move(group));
    m_incumbent.proveAtLeast(m_matchingBound + sumOfDetours([](const Group&) { return true; }));
    return true;
}

std::vector<int> ConflictBound::pickNeighbours() {
    const std::vector<int>& all = m_warehouse.origins[Forward];
    const int centre = m_random.pick(all);
    std::vector<std::pair<int, int>> byDistance;
    for (const int box : all) {
        const bool isTaken = std::ranges::any_of(
            m_groups, [box](const Group& group) { return std::ranges::binary_search(group.boxes, box); });
        // The noise brings in other neighbours each time, and most often those that no group has yet.
        byDistance.emplace_back(m_warehouse.maze.gridDistance(centre, box) + m_random.below(isTaken ? 12 : 3), box);
    }
    std::ranges::sort(byDistance);
    m_run.spend(4 * all.size());

    constexpr int kLargestGroup = 7;
    const auto largest = std::min<int>(kLargestGroup, 3 + static_cast<int>(m_trialsSinceGain / all.size()));
    byDistance.resize(std::min<std::size_t>(all.size(), m_random.between(2, largest)));
    std::vector<int> boxes;
    std::ranges::transform(byDistance, std::back_inserter(boxes), &std::pair<int, int>::second);
    std::ranges::sort(boxes);
    return boxes;
}

void ConflictBound::trim(Group& group) {
    for (std::size_t index = group.boxes.size(); index-- > 0 && group.boxes.size() > 2;) {
        std::vector<int> fewer = group.boxes;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (detourOf(fewer, group.detour) >= group.detour)
            group.boxes = std::move(fewer);
    }
}

int ConflictBound::detourOf(const std::vector<int>& boxes, int enough) {
    constexpr std::size_t kMaxStates = 6000;
    struct Open {
        /// The pushes so far and the boxes' own figures, less those figures at the start.
        int detour;
        /// Negative, so that of equals the deepest is first.
        int pushes;
        StateTable::Id state;
        auto operator<=>(const Open&) const = default;
    };
    PushSpace space(m_warehouse, boxes, m_run);
    StateTable states(m_run, space.keyWidth());
    std::pmr::vector<int> leastDetours(1, 0, &m_run);
    MinHeap<Open> open(&m_run);
    space.forEachOrigin(Forward, [&](PushSpace::Key key) { open.push({0, 0, states.insert(key).id}); });

    int best = enough;
    while (!open.empty() && open.top().detour < best) {
        const Open next = open.top();
        if (states.size() > kMaxStates)
            return next.detour;
        open.pop();
        if (next.detour > leastDetours[next.state])
            continue;
        space.load(states.key(next.state));
        const std::vector<int>& stances = space.measureStances();
        if (std::ranges::all_of(space.boxes(), [this](int box) { return m_warehouse.isTarget(box); })) {
            // To end here, each box pays for the target that it is on, and not for its cheapest.
            int detour = next.detour;
            for (std::size_t index = 0; index < stances.size(); ++index)
                detour -= m_priceOfCell[space.boxes()[index]] + m_costOfStance[stances[index]];
            best = std::min(best, detour);
        }
        for (const PushSpace::Edge& edge : space.edges(Forward)) {
            const int detour = next.detour + 1 + m_costOfStance[edge.stance] - m_costOfStance[stances[edge.boxIndex]];
            const auto [state, isNew] = states.insert(edge.key);
            if (isNew)
                leastDetours.push_back(kLongestDetour);
            if (detour < leastDetours[state]) {
                leastDetours[state] = detour;
                open.push({detour, next.pushes - 1, state});
            }
            m_run.spend(4);
        }
    }
    return best;
}

} // namespace tiltbox::boxes
