#include "boxes/internal/push_distances.h"

namespace tiltbox::boxes {

PushDistances::PushDistances(const Maze& maze, const Regions& regions, Way way, std::span<const int> ends,
                             SearchRun& run)
    : m_endCount(static_cast<int>(ends.size())),
      m_rows(&run, ends.size()),
      m_liveStances(regions.stanceCount(), &run),
      m_liveCells(maze.size(), &run) {
    for (int stance = 0; stance < regions.stanceCount(); ++stance) {
        std::fill_n(m_rows.appendRecord(), ends.size(), kNever);
        run.spend(ends.size());
    }

    struct Visit {
        int box;
        int stance;
        int distance;
    };
    std::pmr::vector<Visit> queue(&run);
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const auto reach = [&](int box, int player, int distance) {
            const int stance = regions.stance(box, player);
            if (m_rows.record(stance)[end] != kNever)
                return;
            m_rows.record(stance)[end] = static_cast<std::uint16_t>(std::min(distance, kNever - 1));
            m_liveStances[stance] = m_liveCells[box] = 1;
            queue.push_back({box, stance, distance});
        };
        queue.clear();
        if (way == Backward)
            reach(ends[end], maze.player(), 0);
        for (const int stride : maze.strides())
            if (way == Forward && !maze.isWall(ends[end] + stride))
                reach(ends[end], ends[end] + stride, 0);

        // Distances to a target are measured by pulling the box away from it.
        for (std::size_t next = 0; next < queue.size();) {
            const auto [box, stance, distance] = queue[next++];
            for (const int stride : maze.strides()) {
                const int player = way == Forward ? box + stride : box - stride;
                if (maze.isWall(player) || !regions.isFloor(box + stride) ||
                    regions.stanceBeside(box, player) != stance)
                    continue;
                if (!maze.isWall(player + stride))
                    reach(box + stride, player + stride, distance + 1);
            }
            run.spend(16);
        }
    }
}

} // namespace tiltbox::boxes
