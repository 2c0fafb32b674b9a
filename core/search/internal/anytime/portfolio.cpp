#include "search/internal/anytime/portfolio.h"

namespace tiltbox {

Portfolio::Portfolio(std::vector<Member> members, Incumbent& incumbent, SearchRun& run)
    : m_incumbent(incumbent), m_run(run) {
    for (Member& member : members)
        m_entries.push_back({std::move(member)});
}

bool Portfolio::isWanted(const Entry& entry) const {
    switch (entry.role) {
    case Role::LeastDepth: return !entry.finishedAt && !m_incumbent.isDepthProved();
    case Role::FirstSolution: return !entry.finishedAt && !m_incumbent.hasSolution();
    case Role::Shortening: return m_incumbent.hasSolution() && entry.finishedAt != m_incumbent.version();
    }
    return false;
}

bool Portfolio::step() {
    Entry* next = nullptr;
    for (Entry& entry : m_entries) {
        if (!isWanted(entry))
            entry.search.reset();
        else if (!next || entry.nextTurn < next->nextTurn)
            next = &entry;
    }
    if (!next)
        return false;
    const std::uint64_t workBefore = m_run.workDone();
    if (!takeTurn(*next)) {
        next->finishedAt = m_incumbent.version();
        next->search.reset();
    }
    m_clock = std::max(m_clock, next->nextTurn);
    next->nextTurn = m_clock + static_cast<double>(m_run.workDone() - workBefore) / next->share();
    return true;
}

bool Portfolio::takeTurn(Entry& entry) {
    // Long enough for a search to find its tables in the cache.
    const std::uint64_t end = m_run.workDone() + SearchRun::kWorkOfMillisecond / 4;
    const int version = m_incumbent.version();
    try {
        if (!entry.search)
            entry.search = entry.make();
        while (m_run.workDone() < end && m_incumbent.version() == version) {
            m_run.spend(1);
            if (!entry.search->step())
                return false;
        }
        return true;
    } catch (const SearchRun::OutOfMemory&) {
        return false;
    }
}

} // namespace tiltbox
