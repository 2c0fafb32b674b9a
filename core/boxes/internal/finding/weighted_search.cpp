#include "boxes/internal/finding/weighted_search.h"

#include "boxes/internal/finding/offer_pushes.h"

namespace tiltbox::boxes {

WeightedSearch::WeightedSearch(const Warehouse& warehouse, Way way, Aim aim, Incumbent& incumbent, SearchRun& run)
    : m_way(way),
      m_incumbent(incumbent),
      m_run(run),
      m_space(warehouse, run),
      m_matching(warehouse.distances[way], run),
      m_random(way, static_cast<std::uint64_t>(aim)),
      m_weight(aim == Aim::Proof ? kWeightOne : 3 * kWeightOne) {
    startAgain();
}

void WeightedSearch::startAgain() {
    ++m_attempts;
    m_attempt.emplace(m_run, m_space.keyWidth());
    m_space.forEachOrigin(m_way, [this](PushSpace::Key key) {
        const Id state = m_attempt->states.insert(key).id;
        m_attempt->nodes.append({StateTable::kAbsent, 0, solveMatching(), Maze::kNowhere,
                                 static_cast<std::uint16_t>(m_space.maze().player())});
        open(state, 0);
    });
    const std::size_t depth = m_attempt->heap.empty() ? 0 : m_attempt->heap.top().bound;
    m_maxExpansions = (4 * depth + 200) * restartFactor(m_attempts);
}

void WeightedSearch::open(Id state, int tie) {
    const Node& node = m_attempt->nodes[state];
    if (!canImprove(node))
        return;
    m_attempt->heap.push({keyOf(node), node.bound, tie, state});
}

bool WeightedSearch::step() {
    constexpr std::size_t kMaxStates = 1 << 20;
    MinHeap<Open>& heap = m_attempt->heap;
    if (heap.empty() && m_incumbent.hasSolution())
        m_incumbent.proveAtLeast(m_incumbent.bestDepth());
    if (heap.empty() || m_incumbent.isDepthProved() || m_attempt->states.size() > kMaxStates)
        return false;

    const Open next = heap.top();
    heap.pop();
    const Node node = m_attempt->nodes[next.state];
    if (next.key != keyOf(node) || !canImprove(node))
        return true;
    if (m_weight == kWeightOne)
        m_incumbent.proveAtLeast(node.pushes + node.bound);

    m_space.load(m_attempt->states.key(next.state));
    if (node.bound == 0 && (m_way == Forward || m_space.reach().hasReached(m_space.maze().player()))) {
        offerSolution(next.state);
        m_weight -= (m_weight - kWeightOne) / 2;
        m_attempts = 0;
        startAgain();
    } else if (++m_attempt->expansions > m_maxExpansions) {
        startAgain();
    } else {
        expand(next);
    }
    return true;
}

void WeightedSearch::expand(const Open& entry) {
    Node& node = m_attempt->nodes[entry.state];
    const bool isFirstVisit = !std::exchange(node.wasVisited, true);
    solveMatching();

    // Going on with the same box, or a near one, keeps the walks short.
    m_boxesByTie.clear();
    for (int index = 0; index < std::ssize(m_space.boxes()); ++index) {
        const int distance = m_space.maze().gridDistance(node.to, m_space.boxes()[index]);
        const int noise = m_attempts == 1 || distance == 0 ? 0 : m_random.below(64);
        m_boxesByTie.emplace_back(distance + noise, index);
    }
    std::ranges::sort(m_boxesByTie);
    m_run.spend(4 * m_space.boxCount());

    for (const auto& [tie, index] : m_boxesByTie) {
        // No push can do better than lower the bound, so the other boxes can wait until the dive comes back here.
        if (openPushesOf(entry.state, index, tie) && isFirstVisit) {
            open(entry.state, entry.tie);
            return;
        }
    }
}

bool WeightedSearch::openPushesOf(Id state, int boxIndex, int tie) {
    const Node from = m_attempt->nodes[state];
    bool comesNearer = false;
    for (const PushSpace::Edge& edge : m_space.edgesOfBox(m_way, boxIndex)) {
        const auto [next, isNew] = m_attempt->states.insert(edge.key);
        if (!isNew && m_attempt->nodes[next].pushes <= from.pushes + 1)
            continue;
        const int bound =
            isNew ? m_matching.costWith(m_space.stanceOf(boxIndex), edge.stance) : m_attempt->nodes[next].bound;
        *(isNew ? m_attempt->nodes.appendRecord() : &m_attempt->nodes[next]) = {
            state, from.pushes + 1, bound, static_cast<std::uint16_t>(edge.from), static_cast<std::uint16_t>(edge.to)};
        // Turning a corner takes two steps.
        open(next, 2 * tie + (edge.to - edge.from == from.to - from.from ? 0 : 1));
        comesNearer = comesNearer || bound < from.bound;
        m_run.spend(8);
    }
    return comesNearer;
}

void WeightedSearch::offerSolution(Id state) {
    std::vector<Push> pushes;
    for (Node node = m_attempt->nodes[state]; node.parent != StateTable::kAbsent;
         node = m_attempt->nodes[node.parent]) {
        if (m_way == Backward)
            std::swap(node.from, node.to);
        pushes.push_back({node.from, m_space.maze().directionOf(node.to - node.from)});
    }
    if (m_way == Forward)
        std::ranges::reverse(pushes);
    offerPushes(m_incumbent, m_space.maze(), pushes, m_run);
}

} // namespace tiltbox::boxes
