#include "boxes/internal/finding/fess/packing_planner.h"

namespace tiltbox::boxes {
namespace {

// What decides the order of pulls, the weightiest first. The least is tried first, and a push of distance counts one.
constexpr int kTakesOff = -1'000'000;
constexpr int kEachPart = 1000;
constexpr int kEndsOnTarget = 500;
// The last targets should be those that most boxes can get to.
constexpr int kEachStartInReach = -50;

} // namespace

PackingPlanner::PackingPlanner(const Warehouse& warehouse, Sinks sinks, int seed, SearchRun& run)
    : m_warehouse(warehouse),
      m_run(run),
      m_floor(warehouse.maze, warehouse.regions, &run),
      m_routes(warehouse, run),
      m_seen(run, PositionHash::kWords),
      m_nodes(&run),
      m_cellsOfNode(&run, warehouse.boxCount()),
      m_queue(&run),
      m_cells(warehouse.origins[Backward]),
      m_isFreeStart(warehouse.maze.size(), &run),
      m_noise(warehouse.maze.size()) {
    Random random(seed);
    for (int& noise : m_noise)
        noise = seed == 0 ? 0 : random.below(16);
    std::vector<int> parts;
    m_floor.setBoxes(m_cells, true);
    m_floor.forEachPart([&](int first) {
        parts.push_back(first);
        std::vector<int> starts = warehouse.origins[Forward];
        std::erase_if(starts, [this](int start) { return !m_floor.hasReached(start); });
        if (sinks == Sinks::OneSideFirst && starts.size() > m_firstSinks.size())
            m_firstSinks = std::move(starts);
    });
    m_floor.setBoxes(m_cells, false);
    for (const int player : parts)
        add(-1, player, 0);
}

std::vector<int> PackingPlanner::boxesOf(int node) const {
    std::vector<int> boxes(m_cellsOfNode.record(node), m_cellsOfNode.record(node) + m_warehouse.boxCount());
    std::erase_if(boxes, [](int cell) { return cell < 0; });
    return boxes;
}

bool PackingPlanner::step() {
    if (boxesLeft() == 0 || m_queue.isEmpty())
        return false;
    const Pull pull = m_queue.pop();
    std::copy_n(m_cellsOfNode.record(pull.node), m_cells.size(), m_cells.begin());
    m_cells[pull.boxIndex] = pull.takesOff ? -pull.to : pull.to;
    add(pull.node, pull.player, pull.weight);
    return true;
}

void PackingPlanner::add(int parent, int player, int weight) {
    PositionHash hash;
    int left = 0;
    int leftOnTargets = 0;
    for (const int cell : m_cells) {
        if (cell < 0)
            continue;
        hash = hash.toggled(cell);
        m_floor.setBox(cell, true);
        // A box that starts on a target needs no plan while it stands there.
        if (m_warehouse.isTarget(cell) && std::ranges::binary_search(m_warehouse.origins[Forward], cell))
            continue;
        ++left;
        leftOnTargets += m_warehouse.isTarget(cell) ? 1 : 0;
    }
    const bool isOneSided = leftOnTargets > 0 && (parent < 0 ? !m_firstSinks.empty() : m_nodes[parent].isOneSided);
    if (isOneSided)
        left = static_cast<int>(m_cells.size()) + leftOnTargets;
    if (hash.tagged(2 * m_floor.fill(player) + (isOneSided ? 1 : 0)).insertInto(m_seen).isNew) {
        const auto node = static_cast<int>(m_nodes.size());
        m_nodes.append({parent, player, left, weight, isOneSided});
        std::ranges::copy(m_cells, m_cellsOfNode.appendRecord());
        m_best = left < boxesLeft() ? node : m_best;
        int parts = 0;
        m_floor.forEachPart([&parts](int) { ++parts; });
        m_floor.fill(player);
        expand(node, parts);
    } else {
        m_queue.repeatTurn();
    }
    for (const int cell : m_cells)
        if (cell > 0)
            m_floor.setBox(cell, false);
    m_run.spend(m_floor.work() + m_cells.size());
}

void PackingPlanner::expand(int node, int parts) {
    const std::vector<int> boxes = boxesOf(node);
    const bool isOneSided = m_nodes[node].isOneSided;
    for (const int start : m_warehouse.origins[Forward])
        m_isFreeStart[start] =
            m_warehouse.isTarget(start) || (isOneSided && !std::ranges::binary_search(m_firstSinks, start)) ? 0 : 1;
    for (const int cell : m_cells)
        if (cell < 0)
            m_isFreeStart[-cell] = 0;
    const auto onTargets = std::ranges::count_if(boxes, [this](int box) { return m_warehouse.isTarget(box); });

    std::vector<Pull> pulls;
    m_routes.setBoxes(boxes, true);
    for (int index = 0; index < std::ssize(m_cells); ++index)
        listPulls(node, index, parts, pulls);
    m_routes.setBoxes(boxes, false);
    if (pulls.empty())
        return;

    // The best pull is free, if it takes a box off the board or off a target, or joins two parts of the floor.
    Pull& best = *std::ranges::min_element(pulls);
    if (best.priority < kEachPart * parts - kEndsOnTarget * 4 / 5)
        --best.weight;
    const std::uint64_t left = isOneSided ? m_cells.size() + boxes.size() : m_nodes[node].boxesLeft;
    const auto features = left << 32 | static_cast<std::uint64_t>(onTargets) << 16 | parts;
    for (const Pull& pull : pulls)
        m_queue.push(features, pull);
}

void PackingPlanner::listPulls(int node, int boxIndex, int parts, std::vector<Pull>& pulls) {
    const int box = m_cells[boxIndex];
    const auto canPull = [&](int stride) {
        return m_floor.hasReached(box + stride) && m_floor.isOpen(box + 2 * stride);
    };
    if (box < 0 || std::ranges::none_of(m_warehouse.maze.strides(), canPull))
        return;
    const std::span<const BoxRoutes::Stop> stops = m_routes.explore(Backward, box, m_nodes[node].player);
    const int partsWithout = parts - m_routes.floor().partsAround(box);
    const auto addPull = [&](const BoxRoutes::Stop& stop, int priority, bool takesOff) {
        pulls.push_back(
            {m_nodes[node].weight + 1, priority + m_noise[box], node, boxIndex, stop.box, stop.player, takesOff});
    };

    // The boxes that start farthest away are the last to arrive.
    const auto isFreeStart = [this](const BoxRoutes::Stop& stop) { return m_isFreeStart[stop.box] != 0; };
    if (const auto farthest = std::find_if(stops.rbegin(), stops.rend(), isFreeStart); farthest != stops.rend()) {
        const auto starts = static_cast<int>(std::ranges::count_if(stops, isFreeStart));
        addPull(*farthest, kTakesOff + kEachPart * partsWithout + kEachStartInReach * starts + farthest->pushes, true);
        return;
    }
    const auto onTarget = [this](int cell) { return m_warehouse.isTarget(cell) ? kEndsOnTarget : 0; };
    for (const BoxRoutes::Stop& stop : stops.subspan(1)) {
        const int partsAfter = partsWithout + m_routes.floor().partsAround(stop.box);
        addPull(stop, kEachPart * partsAfter + onTarget(stop.box) - onTarget(box) - stop.pushes + m_noise[stop.box],
                false);
    }
}

std::vector<PackingPlanner::Stage> PackingPlanner::plan() const {
    std::vector<Stage> stages;
    for (int node = m_best; node >= 0; node = m_nodes[node].parent)
        stages.push_back({boxesOf(node), m_nodes[node].player});
    return stages;
}

} // namespace tiltbox::boxes
