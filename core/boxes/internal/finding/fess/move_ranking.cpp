#include "boxes/internal/finding/fess/move_ranking.h"

namespace tiltbox::boxes {
namespace {

constexpr int kMaxObstacles = 4;

MoveSigns::Value each(int count) {
    return static_cast<MoveSigns::Value>(count * MoveSigns::kOne);
}

MoveSigns::Value when(bool holds) {
    return each(holds ? 1 : 0);
}

/// The logarithm of one more than `count`, to base 2, or 0 for less than none. Between powers of two it is a straight
/// line.
MoveSigns::Value doublings(int count) {
    const int value = std::max(0, count) + 1;
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
    return static_cast<MoveSigns::Value>(each(whole - 1) + (value * MoveSigns::kOne >> whole));
}

void addSignsOfChange(MoveSigns& signs, const MoveRanking::Change& change) {
    signs.mendsFault = when(change.faults < 0);
    signs.addsFault = when(change.faults > 0);
    signs.joinsFloor = when(change.parts < 0);
    signs.cutsFloor = when(change.parts > 0);
    signs.endsConflicts = doublings(-change.conflicts);
    signs.addsConflicts = doublings(change.conflicts);
    signs.joinsRooms = when(change.shutWays < 0);
    signs.partsRooms = when(change.shutWays > 0);
    signs.leavesOutOfPlan = when(change.outOfPlan < 0);
    signs.goesOutOfPlan = when(change.outOfPlan > 0);
    signs.goesNearer = doublings(-change.distance);
    signs.goesFarther = doublings(change.distance);
}

} // namespace

MoveRanking::MoveRanking(const Warehouse& warehouse, const Obstacles& obstacles, PackingPlan& plan,
                         std::span<const Bias> biases, int maxCorralPushes, SearchRun& run)
    : m_warehouse(warehouse),
      m_obstacles(obstacles),
      m_plan(plan),
      m_biases(biases),
      m_run(run),
      m_routes(warehouse, run),
      m_corralPruning(warehouse, maxCorralPushes, run),
      m_traffic(warehouse, run),
      m_roomLinks(warehouse, run),
      m_conflictsOfSlot(warehouse.regions.slotCount(), &run),
      m_candidates(&run) {}

MoveRanking::Features MoveRanking::list(Flood& position, std::span<const int> boxes, int player, const History& history,
                                        Destinations* destinations) {
    const Features features = measure(position, boxes, player);
    m_candidates.clear();
    m_routes.setBoxes(boxes, true);
    for (int index = 0; index < std::ssize(boxes); ++index) {
        const int box = boxes[index];
        const auto canPush = [&](int stride) {
            return position.hasReached(box - stride) && position.isOpen(box + stride) &&
                   m_warehouse.distances[Forward].isLiveCell(box + stride);
        };
        // Wherever the box that has just moved can go, it could have gone at once.
        if (std::ranges::none_of(m_warehouse.maze.strides(), canPush))
            destinations[index] = 0;
        else if (box != history[0].move.to && m_corralPruning.isWorthMoving(box))
            destinations[index] = listMovesOf(position, boxes, index, player, history);
        else
            destinations[index] = history[0].destinations ? history[0].destinations[index] : 0;
    }
    m_routes.setBoxes(boxes, false);
    m_run.spend(6 * m_candidates.size());
    return features;
}

MoveRanking::Features MoveRanking::measure(Flood& position, std::span<const int> boxes, int player) {
    m_corralPruning.survey(position, player);
    m_progress = m_plan.load(boxes);
    Features features{.unpacked = m_plan.stepsLeft(m_progress),
                      .faults = m_progress.faults,
                      .parts = m_corralPruning.partCount(),
                      .shutWays = m_roomLinks.load(boxes)};

    std::ranges::fill(m_conflictsOfSlot, 0);
    m_looseBoxes.clear();
    for (const int box : boxes) {
        features.offTarget += m_warehouse.isTarget(box) ? 0 : 1;
        features.outOfPlan += outOfPlanOn(box);
        m_obstacles.addConflicts(box, m_conflictsOfSlot);
        if (!m_plan.wantsBoxOn(box, m_progress))
            m_looseBoxes.push_back(box);
    }

    const auto isEmpty = [&position](int cell) { return !position.hasBox(cell); };
    m_goals.clear();
    std::ranges::copy_if(m_plan.cellsAfter(m_progress), std::back_inserter(m_goals), isEmpty);
    if (m_goals.empty())
        std::ranges::copy_if(m_warehouse.origins[Backward], std::back_inserter(m_goals), isEmpty);
    m_traffic.survey(position, m_looseBoxes, m_goals);
    for (const int box : m_looseBoxes)
        features.obstacles += std::min(kMaxObstacles, m_traffic.obstaclesFrom(box));
    return features;
}

MoveRanking::Destinations MoveRanking::listMovesOf(const Flood& position, std::span<const int> boxes, int index,
                                                   int player, const History& history) {
    const Regions& regions = m_warehouse.regions;
    const int box = boxes[index];
    const std::span<const BoxRoutes::Stop> stops = m_routes.explore(Forward, box, player).subspan(1);
    const Regions& floor = m_routes.floor();
    const int ownRoutes = m_plan.wantsBoxOn(box, m_progress) ? 0 : 1;
    m_traffic.addRoute(box, -ownRoutes);
    m_roomLinks.load(boxes, box);
    const MoveSigns leaving = signsOfLeaving(position, box, history);
    const int partsBefore = floor.partsAround(box);
    const int shutBefore = m_roomLinks.shutBy(box);

    Destinations destinations = 0;
    for (const BoxRoutes::Stop& stop : stops) {
        const PackingPlan::Progress progress = m_plan.progressAfter(box, stop.box);
        const Change change{
            .unpacked = m_plan.stepsLeft(progress) - m_plan.stepsLeft(m_progress),
            .faults = progress.stage == m_progress.stage ? progress.faults - m_progress.faults : 0,
            .parts = floor.partsAround(stop.box) - partsBefore,
            .shutWays = m_roomLinks.shutBy(stop.box) - shutBefore,
            .outOfPlan = outOfPlanOn(stop.box) - outOfPlanOn(box),
            .conflicts = m_conflictsOfSlot[regions.slotOf(stop.box)] - m_obstacles.conflictsBetween(box, stop.box) -
                         m_conflictsOfSlot[regions.slotOf(box)],
            .distance = m_obstacles.distanceToTargets(stop.box) - m_obstacles.distanceToTargets(box),
        };
        MoveSigns signs = leaving;
        addSignsOfChange(signs, change);
        signs.packs = when(progress.stage > m_progress.stage);
        signs.unpacks = when(progress.stage < m_progress.stage);
        signs.opensFloor = when(opensFloor(position, box, stop));
        signs.takesBack = when(box == history[1].move.to && stop.box == history[1].move.from);
        if (signs.packs == 0) {
            addSignsOfWaiting(signs, position, box, stop);
            signs.blocksPassage = when(change.parts + partsBefore > 1);
            signs.hadOtherChoices = doublings(static_cast<int>(stops.size()));
        }

        const Destinations bit = Destinations{1} << regions.slotOf(stop.box) % 64;
        const auto wasImpossible = [&](const Earlier& earlier) {
            return earlier.destinations && (earlier.destinations[index] & bit) == 0;
        };
        signs.possibleSinceLastMove = when(wasImpossible(history[0]));
        signs.possibleSinceMoveBefore = when(!wasImpossible(history[0]) && wasImpossible(history[1]));
        destinations |= bit;

        const MacroMove move{static_cast<std::uint16_t>(box), static_cast<std::uint16_t>(stop.box),
                             static_cast<std::uint16_t>(stop.player)};
        const int score = scoreOf(signs) + m_biases[box].from + m_biases[stop.box].to;
        m_candidates.push_back({move, score, m_obstacles.distanceToTargets(box), change, signs});
    }
    m_traffic.addRoute(box, ownRoutes);
    return destinations;
}

MoveSigns MoveRanking::signsOfLeaving(const Flood& position, int box, const History& history) const {
    const int lastFrom = history[0].move.from;
    return {.nearLastMove = when(lastFrom != Maze::kNowhere && m_warehouse.maze.gridDistance(box, lastFrom) <= 2),
            .leavesDoorway = when(m_obstacles.isDoorway(box)),
            .leavesEachNeighbour = each(boxesBeside(position, box, box)),
            .leavesTraffic = doublings(m_traffic.at(box)),
            .hadEachObstacle = each(std::min(kMaxObstacles, m_traffic.obstaclesFrom(box))),
            .leavesTarget = when(m_warehouse.isTarget(box))};
}

void MoveRanking::addSignsOfWaiting(MoveSigns& signs, const Flood& position, int box,
                                    const BoxRoutes::Stop& stop) const {
    signs.blocksDoorway = when(m_obstacles.isDoorway(stop.box));
    signs.cannotGoOn = when(!stop.canGoOn);
    signs.touchesEachNeighbour = each(boxesBeside(position, stop.box, box));
    signs.blocksTraffic = doublings(m_traffic.at(stop.box));
    signs.hasEachObstacle = each(std::min(kMaxObstacles, m_traffic.obstaclesFrom(stop.box)));
    signs.waitsOnTarget = when(m_warehouse.isTarget(stop.box));
}

int MoveRanking::outOfPlanOn(int cell) const {
    return m_plan.isOutOfPlan(cell, m_progress) ? 1 : 0;
}

bool MoveRanking::opensFloor(const Flood& position, int box, const BoxRoutes::Stop& stop) const {
    return std::ranges::any_of(m_warehouse.maze.strides(), [&](int stride) {
        const int cell = box + stride;
        return position.isOpen(cell) && !position.hasReached(cell) && cell != stop.box &&
               m_routes.floor().stance(stop.box, cell) == stop.stance;
    });
}

int MoveRanking::boxesBeside(const Flood& position, int cell, int lifted) const {
    int count = 0;
    for (const int stride : m_warehouse.maze.strides())
        count += static_cast<int>(position.hasBox(cell + stride)) & static_cast<int>(cell + stride != lifted);
    return count;
}

} // namespace tiltbox::boxes
