#include "learn/internal/frontier.h"

#include <algorithm>

namespace tiltbox::learn {

std::shared_ptr<const Frontier> Frontier::of(const Board& board, const Method& method, const CancelCheck& cancelled) {
    RecordedSearch search(board, method);
    search.run(RecordedSearch::maxEntriesFor(board, method), cancelled);
    return std::make_shared<const Frontier>(std::move(search));
}

Frontier::Frontier(RecordedSearch search) : m_search(std::move(search)), m_entries(m_search.settledEntries()) {
    for (const int entry : m_entries) {
        const Cost cost = m_search.entries()[entry].cost;
        if (m_costs.empty() || m_costs.back() != cost)
            m_costs.push_back(cost);
        m_layers.resize(cost.depth + 1);
        ++m_layers.back();
    }
}

std::span<const int> Frontier::entriesBetween(Cost least, Cost most) const {
    const auto costOf = [this](int entry) { return m_search.entries()[entry].cost; };
    const auto first = std::ranges::lower_bound(m_entries, least, {}, costOf);
    return {first, std::ranges::upper_bound(first, m_entries.end(), most, {}, costOf)};
}

} // namespace tiltbox::learn
