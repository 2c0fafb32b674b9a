#include "marbles/internal/hole_distances.h"

namespace tiltbox::marbles {

// Dijkstra's search, backward from the holes.
HoleDistances measureHoleDistances(const Board& board, const Slides& slides, const MarbleReach& reach, int marbleCount,
                                   TiltCost costs, SearchRun& run) {
    HoleDistances distances(redAt(board.cellCount()), &run);
    // The least cost of a red that rolls on from each cell in each direction.
    std::pmr::vector<std::array<int, 4>> rolling(board.cellCount(),
                                                 {kNeverDrops, kNeverDrops, kNeverDrops, kNeverDrops}, &run);
    MinHeap<std::pair<int, int>> open(&run);
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        distances[redAt(cell)] = slides.isHole(cell) ? 0 : kNeverDrops;
        if (slides.isHole(cell))
            open.emplace(0, cell);
    }
    while (!open.empty()) {
        const auto [distance, cell] = open.top();
        open.pop();
        if (distance > distances[redAt(cell)])
            continue;
        for (const Direction direction : kDirections) {
            const int stop = slides.stop(cell, direction);
            const int ahead = (stop - cell) / slides.stride(direction);
            const int room = slides.isHole(stop) ? 0 : std::min(marbleCount, reach.longestQueue(stop, direction));
            if (!reach.mightTilt(direction) || (ahead >= room && !slides.isHole(cell)))
                continue;
            const int cost =
                distance + costs.eachTilt + (ahead > 0 ? costs.stoppingShort : 0) + ahead * costs.eachMarbleAhead;
            for (std::optional<int> from = slides.behind(cell, direction);
                 from && cost < rolling[*from][indexOf(direction)]; from = slides.behind(*from, direction)) {
                rolling[*from][indexOf(direction)] = cost;
                if (cost < distances[redAt(*from)]) {
                    distances[redAt(*from)] = cost;
                    open.emplace(cost, *from);
                }
            }
        }
        run.spend(8);
    }
    return distances;
}

TiltBound::TiltBound(const Board& board, SearchRun& run, bool mayDropBlues)
    : m_fewestMarbles(board.count(Piece::Blue) + 1) {
    // Few lanes have room for more.
    constexpr int kLongestQueue = 6;
    const Slides slides(board, &run);
    const MarbleReach reach(board, slides, run, mayDropBlues);
    const auto addTable = [&](int marbleCount) {
        m_tables.push_back(measureHoleDistances(board, slides, reach, marbleCount, {}, run));
    };
    const int all = board.count(Piece::Red) + board.count(Piece::Blue);
    for (auto count = static_cast<int>(m_fewestMarbles); count < std::min(all, kLongestQueue); ++count)
        addTable(count);
    addTable(all);
}

} // namespace tiltbox::marbles
