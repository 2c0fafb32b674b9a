#include "search/internal/anytime/incumbent.h"

namespace tiltbox {

Incumbent::Incumbent(const SearchResult& result, std::optional<int> parity) : m_parity(parity) {
    proveAtLeast(result.lowerBound);
    if (result.best)
        offer(*result.best);
}

void Incumbent::offer(Solution solution) {
    const std::scoped_lock lock(m_mutex);
    if (hasSolution() && m_solution.cost <= solution.cost)
        return;
    m_solution = std::move(solution);
    m_bestDepth = m_solution.cost.depth;
    ++m_version;
}

void Incumbent::proveAtLeast(int depth) {
    if (m_parity)
        depth += (depth + *m_parity) % 2;
    for (int known = m_lowerBound; known < depth && !m_lowerBound.compare_exchange_weak(known, depth);) {
    }
}

Solution Incumbent::solution() const {
    const std::scoped_lock lock(m_mutex);
    return m_solution;
}

} // namespace tiltbox
