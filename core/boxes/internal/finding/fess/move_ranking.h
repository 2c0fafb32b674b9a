// Lists the moves of a position, where a move takes one box any distance, and says how promising each is.
#pragma once

#include "boxes/internal/finding/fess/box_routes.h"
#include "boxes/internal/finding/fess/move_scores.h"
#include "boxes/internal/finding/fess/obstacles.h"
#include "boxes/internal/finding/fess/packing_plan.h"
#include "boxes/internal/finding/fess/pi_corral_pruning.h"
#include "boxes/internal/finding/fess/room_links.h"
#include "boxes/internal/finding/fess/traffic.h"

namespace tiltbox::boxes {

/// One box taken any distance, and where that leaves the player.
struct MacroMove {
    std::uint16_t from = Maze::kNowhere;
    std::uint16_t to = Maze::kNowhere;
    std::uint16_t player = Maze::kNowhere;
    auto operator<=>(const MacroMove&) const = default;
};

class MoveRanking {
public:
    /// A bit for each cell that a box can go to. Cells share the 64 bits, which is exact enough for a score.
    using Destinations = std::uint64_t;

    /// One of the moves that led to the position, and each box's destinations before it.
    struct Earlier {
        MacroMove move;
        const Destinations* destinations = nullptr;
    };
    /// The latest first.
    using History = std::array<Earlier, 2>;

    /// Of the position. Less is better in each.
    struct Features {
        int unpacked;
        int faults;
        int parts;
        int shutWays;
        int outOfPlan;
        int offTarget;
        /// The boxes in the way of each loose box, summed.
        int obstacles;
    };
    /// What a move adds to some of those, to the conflicts between boxes, and to its box's distance from the targets.
    struct Change {
        int unpacked;
        int faults;
        int parts;
        int shutWays;
        int outOfPlan;
        int conflicts;
        int distance;

        /// As opposed to just trying something.
        bool isProgress() const {
            return unpacked < 0 || faults < 0 || (unpacked == 0 && std::pair(parts, conflicts) < std::pair(0, 0));
        }
    };
    struct Candidate {
        MacroMove move;
        int score;
        int distanceBefore;
        Change change;
        MoveSigns signs;
    };
    /// What one attempt adds to the score of taking a box from each cell, and of leaving one on it.
    struct Bias {
        int from = 0;
        int to = 0;
    };

    MoveRanking(const Warehouse& warehouse, const Obstacles& obstacles, PackingPlan& plan, std::span<const Bias> biases,
                int maxCorralPushes, SearchRun& run);

    /// `position` holds the boxes. Fills in `destinations`, one a box.
    Features list(Flood& position, std::span<const int> boxes, int player, const History& history,
                  Destinations* destinations);
    std::span<Candidate> candidates() { return m_candidates; }

private:
    Features measure(Flood& position, std::span<const int> boxes, int player);
    Destinations listMovesOf(const Flood& position, std::span<const int> boxes, int index, int player,
                             const History& history);
    MoveSigns signsOfLeaving(const Flood& position, int box, const History& history) const;
    void addSignsOfWaiting(MoveSigns& signs, const Flood& position, int box, const BoxRoutes::Stop& stop) const;
    int outOfPlanOn(int cell) const;
    bool opensFloor(const Flood& position, int box, const BoxRoutes::Stop& stop) const;
    int boxesBeside(const Flood& position, int cell, int lifted) const;

    const Warehouse& m_warehouse;
    const Obstacles& m_obstacles;
    PackingPlan& m_plan;
    std::span<const Bias> m_biases;
    SearchRun& m_run;
    BoxRoutes m_routes;
    PiCorralPruning m_corralPruning;
    Traffic m_traffic;
    RoomLinks m_roomLinks;

    PackingPlan::Progress m_progress;
    std::vector<int> m_looseBoxes;
    std::vector<int> m_goals;
    std::pmr::vector<std::int16_t> m_conflictsOfSlot;
    std::pmr::vector<Candidate> m_candidates;
};

} // namespace tiltbox::boxes
