#include "boxes/internal/finding/fess/feature_tree.h"

#include <numeric>

namespace tiltbox::boxes {
namespace {

// Most moves never get their turn, so only a few at a time are queued.
constexpr std::size_t kFirstBatch = 10;
constexpr std::size_t kBatchGrowth = 5;
constexpr std::size_t kMaxMoves = 0xFFFF;
constexpr int kMinorBits = 16;

auto bucketsOf(const MoveRanking::Features& features) {
    const auto bucket = [](int major, int minor) { return static_cast<std::uint32_t>(major << kMinorBits | minor); };
    const auto fiveBits = [](int count) { return std::min(count, 31); };
    const int obstruction =
        fiveBits(features.parts) << 10 | fiveBits(features.shutWays) << 5 | fiveBits(features.outOfPlan);
    return std::array{bucket(features.unpacked, obstruction), bucket(features.unpacked, features.obstacles / 2),
                      bucket(features.unpacked, features.faults), bucket(features.parts, features.obstacles),
                      bucket(features.offTarget, features.parts)};
}

} // namespace

FeatureTree::FeatureTree(const Warehouse& warehouse, Weighing weighing, MoveRanking& ranking, Deadlocks& deadlocks,
                         SearchRun& run)
    : m_warehouse(warehouse),
      m_weighing(weighing),
      m_ranking(ranking),
      m_deadlocks(deadlocks),
      m_run(run),
      m_seen(run, PositionHash::kWords),
      m_nodes(&run),
      m_boxesOfNode(&run, warehouse.boxCount()),
      m_destinationsOfNode(&run, warehouse.boxCount()),
      m_boxes(warehouse.origins[Forward]),
      m_position(warehouse.maze, warehouse.regions, &run),
      m_weighedMoves(&run) {
    while (m_queues.size() < kProjections)
        m_queues.emplace_back(&run);
    m_position.setBoxes(m_boxes, true);
    addNode(kNoNode, {.player = static_cast<std::uint16_t>(warehouse.maze.player())}, 0);
}

void FeatureTree::load(int node) {
    m_position.setBoxes(m_boxes, false);
    std::copy_n(m_boxesOfNode.record(node), m_boxes.size(), m_boxes.begin());
    m_position.setBoxes(m_boxes, true);
    m_run.spend(m_boxes.size());
}

bool FeatureTree::step() {
    // Every projection holds every move, so one that is empty has seen them all.
    FeatureQueue<Task>& queue = m_queues[m_projection];
    if (m_hasWon || queue.isEmpty())
        return false;
    const Task task = m_isBestBucketsTurn ? queue.popBest() : queue.pop();
    const int node = -task.node;
    load(node);
    if (task.move.from == Maze::kNowhere) {
        const std::size_t first = task.move.to;
        listMoves(node);
        sortMoves(kBatchGrowth * first + 1);
        queueMoves(node, m_projection, first, kBatchGrowth * first);
    } else if (tryMove(task.move)) {
        addNode(node, task.move, task.weight - m_nodes[node].weights[m_projection]);
        m_isBestBucketsTurn = !m_isBestBucketsTurn;
        if (!m_isBestBucketsTurn)
            m_projection = (m_projection + 1) % kProjections;
        return true;
    }
    if (!m_isBestBucketsTurn)
        queue.repeatTurn();
    return true;
}

bool FeatureTree::tryMove(MacroMove move) {
    *std::ranges::find(m_boxes, move.from) = move.to;
    m_position.setBox(move.from, false);
    m_position.setBox(move.to, true);
    m_run.spend(m_position.work());
    return PositionHash(m_boxes).tagged(m_position.fill(move.player)).insertInto(m_seen).isNew &&
           !m_deadlocks.isDead(m_position, m_boxes, move.player);
}

void FeatureTree::addNode(int parent, MacroMove move, int weight) {
    const auto index = static_cast<int>(m_nodes.size());
    m_nodes.append({parent, move});
    std::ranges::copy(m_boxes, m_boxesOfNode.appendRecord());
    m_destinationsOfNode.appendRecord();
    m_hasWon = std::ranges::all_of(m_boxes, [this](int box) { return m_warehouse.isTarget(box); });
    if (m_hasWon)
        return;

    const MoveRanking::Features features = listMoves(index);
    sortMoves(kFirstBatch + 1);
    Node& node = m_nodes[index];
    node.unpacked = features.unpacked;
    node.buckets = bucketsOf(features);
    for (std::size_t projection = 0; projection < kProjections; ++projection) {
        if (parent != kNoNode) {
            // A position that is worse than the one before stays in that one's bucket, so the buckets do not fill with
            // setbacks. One that has come a stage further is forgiven half its weight, so that it can compete with
            // those there before it.
            const std::uint32_t bucketBefore = m_nodes[parent].buckets[projection];
            node.buckets[projection] = std::min(node.buckets[projection], bucketBefore);
            const bool hasAdvanced = node.buckets[projection] >> kMinorBits < bucketBefore >> kMinorBits;
            node.weights[projection] = (m_nodes[parent].weights[projection] + weight) / (hasAdvanced ? 2 : 1);
        }
        queueMoves(index, projection, 0, kFirstBatch);
    }
}

MoveRanking::Features FeatureTree::listMoves(int node) {
    MoveRanking::History history;
    for (int age = 0, at = node; age < std::ssize(history) && m_nodes[at].parent != kNoNode;
         ++age, at = m_nodes[at].parent)
        history[age] = {m_nodes[at].move, m_destinationsOfNode.record(m_nodes[at].parent)};
    return m_ranking.list(m_position, m_boxes, m_nodes[node].move.player, history, m_destinationsOfNode.record(node));
}

void FeatureTree::sortMoves(std::size_t count) {
    m_weighedMoves.clear();
    weighMoves(m_ranking.candidates(), m_weighing, m_weighedMoves);
    std::ranges::partial_sort(m_weighedMoves, m_weighedMoves.begin() +
                                                  static_cast<std::ptrdiff_t>(std::min(count, m_weighedMoves.size())));
}

void FeatureTree::queueMoves(int node, std::size_t projection, std::size_t first, std::size_t end) {
    const Node& from = m_nodes[node];
    for (std::size_t index = first; index <= end && index < std::min(m_weighedMoves.size(), kMaxMoves); ++index) {
        const auto [weight, move] = m_weighedMoves[index];
        const MacroMove theRest{.to = static_cast<std::uint16_t>(index)};
        m_queues[projection].push(from.buckets[projection],
                                  {from.weights[projection] + weight, -node, index < end ? move : theRest});
    }
}

std::vector<int> FeatureTree::winningNodes() const {
    std::vector<int> nodes;
    for (auto node = static_cast<int>(m_nodes.size()) - 1; m_hasWon && node != 0; node = m_nodes[node].parent)
        nodes.push_back(node);
    std::ranges::reverse(nodes);
    return nodes;
}

std::optional<std::vector<MacroMove>> FeatureTree::winningLine() const {
    if (!m_hasWon)
        return std::nullopt;
    std::vector<MacroMove> line;
    for (const int node : winningNodes())
        line.push_back(m_nodes[node].move);
    return line;
}

void FeatureTree::reviewWinningLine(const MoveReview& review) {
    for (const int node : winningNodes()) {
        load(m_nodes[node].parent);
        listMoves(m_nodes[node].parent);
        review(m_ranking.candidates(), m_nodes[node].move);
    }
}

std::vector<int> FeatureTree::leftovers() const {
    std::pmr::vector<int> order(m_nodes.size(), &m_run);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int node) { return m_nodes[node].unpacked; });
    order.resize(order.size() / 10 + 1);
    std::vector<int> percentages(m_warehouse.maze.size());
    for (const int node : order)
        for (const int box : std::span(m_boxesOfNode.record(node), m_boxes.size()))
            percentages[box] += m_warehouse.isTarget(box) ? 0 : 100;
    for (int& percentage : percentages)
        percentage /= static_cast<int>(order.size());
    return percentages;
}

} // namespace tiltbox::boxes
