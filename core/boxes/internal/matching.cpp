#include "boxes/internal/matching.h"

#include <numeric>

namespace tiltbox::boxes {
namespace {

int costOf(std::uint16_t distance) {
    return distance == PushDistances::kNever ? 2 * Matching::kImpossible : distance;
}

} // namespace

Matching::Matching(std::size_t size, SearchRun& run)
    : m_run(run), m_size(static_cast<int>(size)), m_rows(size), m_distances(size), m_previousEnds(size), m_ends(size) {}

int Matching::solve() {
    m_solved.boxPrices.assign(m_size, 0);
    m_solved.endPrices.assign(m_size, 0);
    m_solved.boxOfEnd.assign(m_size, kFree);
    m_cost = 0;
    for (int box = 0; box < m_size; ++box) {
        const int added = augment(m_solved, box);
        if (added >= kImpossible)
            return kImpossible;
        m_cost += added;
    }
    return m_cost;
}

int Matching::costWith(std::size_t box, const std::uint16_t* row) {
    const std::uint16_t* oldRow = std::exchange(m_rows[box], row);
    m_trial = m_solved;
    *std::ranges::find(m_trial.boxOfEnd, static_cast<int>(box)) = kFree;
    const int added = augment(m_trial, static_cast<int>(box));
    m_rows[box] = oldRow;
    return added >= kImpossible ? kImpossible : m_cost - m_solved.boxPrices[box] + added;
}

int Matching::augment(Assignment& assignment, int box) {
    auto& [boxPrices, endPrices, boxOfEnd] = assignment;
    std::iota(m_ends.begin(), m_ends.end(), 0);
    std::ranges::fill(m_distances, 4 * kImpossible);
    boxPrices[box] = 0;

    // Dijkstra's search over reduced costs. `m_ends` holds the open ends first and the settled ones after them.
    int open = m_size;
    int end = kFree;
    int distance = 0;
    for (int from = box; from != kFree; from = boxOfEnd[end]) {
        const std::uint16_t* row = m_rows[from];
        const int base = distance - boxPrices[from];
        std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
        for (int place = 0; place < open; ++place) {
            const int to = m_ends[place];
            const int through = base + costOf(row[to]) - endPrices[to];
            m_previousEnds[to] = through < m_distances[to] ? end : m_previousEnds[to];
            m_distances[to] = std::min(through, m_distances[to]);
            // Packed so that one comparison prefers a free end among equals, which ends the search at once.
            const std::int64_t taken = boxOfEnd[to] == kFree ? 0 : 1;
            nearest = std::min(nearest, std::int64_t{m_distances[to]} << 32 | taken << 31 | place);
        }
        m_run.spend(open);
        distance = static_cast<int>(nearest >> 32);
        if (distance >= kImpossible)
            return kImpossible;
        std::swap(m_ends[nearest & 0x7FFFFFFF], m_ends[--open]);
        end = m_ends[open];
    }

    boxPrices[box] = distance;
    for (int place = open + 1; place < m_size; ++place) {
        const int settled = m_ends[place];
        boxPrices[boxOfEnd[settled]] += distance - m_distances[settled];
        endPrices[settled] -= distance - m_distances[settled];
    }
    for (; end != kFree; end = m_previousEnds[end])
        boxOfEnd[end] = m_previousEnds[end] == kFree ? box : boxOfEnd[m_previousEnds[end]];
    return distance;
}

} // namespace tiltbox::boxes
