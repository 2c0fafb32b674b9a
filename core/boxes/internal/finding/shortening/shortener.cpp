#include "boxes/internal/finding/shortening/shortener.h"

#include "boxes/internal/finding/offer_pushes.h"

namespace tiltbox::boxes {

Shortener::Shortener(const Maze& maze, Incumbent& incumbent, SearchRun& run)
    : m_maze(maze), m_incumbent(incumbent), m_run(run), m_walker(maze, &run) {}

bool Shortener::step() {
    constexpr int kHardestEffort = 5;
    if (m_version != m_incumbent.version()) {
        m_version = m_incumbent.version();
        m_line = pushLineOf(m_maze, m_incumbent.solution().path);
        m_failures = 0;
    }
    if (++m_failures > 8 + std::ssize(m_line) / 8) {
        m_failures = 0;
        ++m_effort;
    }
    if (m_effort > kHardestEffort)
        return false;

    const Replanner::Stretch stretch = chooseStretch();
    const int maxExpansions = (2000 + 4 * (stretch.end - stretch.first)) << m_effort;
    const auto better = Replanner(m_maze, m_line, stretch, m_walker, m_run).search(maxExpansions);
    if (better) {
        std::vector<Push> pushes;
        for (const LinePush& push : m_line)
            pushes.push_back({push.from, m_maze.directionOf(push.to - push.from)});
        const auto place = pushes.erase(pushes.begin() + stretch.first, pushes.begin() + stretch.end);
        pushes.insert(place, better->begin(), better->end());
        offerPushes(m_incumbent, m_maze, pushes, m_run);
        // What was settled with less effort may be open again.
        m_effort = std::max(0, m_effort - 1);
    }
    return true;
}

Replanner::Stretch Shortener::chooseStretch() {
    // By the number of free boxes: how many pushes a stretch may reach to either side, at the least effort.
    constexpr std::array<int, Replanner::kMaxFree> kReach{128, 24, 12, 12};
    const auto count = static_cast<int>(m_line.size());
    const int wanted = m_random.between(1, m_effort < 2 ? 3 : 4);
    const int reach = kReach[wanted - 1] << m_random.below(m_effort / 2 + 1);
    const int centre = m_random.below(count);
    Replanner::Stretch stretch{std::max(0, centre - m_random.between(reach / 4, reach)),
                               std::min(count, centre + m_random.between(reach / 4, reach)),
                               {m_line[centre].box}};

    // Boxes that pass near each other are the likeliest to gain from being planned together.
    for (int added = 1; added < wanted; ++added) {
        std::optional<std::pair<int, int>> nearest;
        for (int draw = 0; draw < 4; ++draw) {
            const LinePush& other = m_line[m_random.between(stretch.first, stretch.end - 1)];
            const std::pair candidate(m_maze.gridDistance(other.from, m_line[centre].from), other.box);
            if (std::ranges::count(stretch.freeBoxes, other.box) == 0 && (!nearest || candidate < *nearest))
                nearest = candidate;
        }
        if (nearest)
            stretch.freeBoxes.push_back(nearest->second);
    }
    return stretch;
}

} // namespace tiltbox::boxes
