#include "design/textbook_search.h"

#include "puzzle/puzzle.h"

#include <algorithm>

namespace tiltbox {

TextbookSearch::TextbookSearch(Board board) : m_board(std::move(board)) {
    const State start = stateOf(m_board);
    m_entries.push_back({.state = start, .isWon = puzzleOf(m_board).isWon(m_board, start)});
    m_entryOfState[start] = 0;
    m_queue.insert({Cost(), 0});
}

bool TextbookSearch::advance() {
    if (hasEnded())
        return false;
    const int taken = m_queue.extract(m_queue.begin()).value().second;
    m_steps.push_back({taken, {}});
    m_entries[taken].removedAt = stepCount();
    m_won = m_entries[taken].isWon;
    for (const Direction direction : kDirections)
        if (!m_won)
            m_steps.back().verdicts[indexOf(direction)] =
                consider(taken, puzzleOf(m_board).step(m_board, m_entries[taken].state, direction));
    return true;
}

TextbookSearch::Verdict TextbookSearch::consider(int parent, const Step& step) {
    if (step.outcome == Outcome::Blocked)
        return Verdict::Blocked;
    if (step.outcome == Outcome::Lost)
        return Verdict::Lost;
    const Cost cost = m_entries[parent].cost + puzzleOf(m_board).costOf(step.move);
    const int index = static_cast<int>(m_entries.size());
    const auto [known, isNew] = m_entryOfState.emplace(step.state, index);
    if (!isNew) {
        Entry& earlier = m_entries[known->second];
        if (earlier.cost <= cost)
            return Verdict::Seen;
        m_queue.erase({earlier.cost, known->second});
        earlier.removedAt = stepCount();
        known->second = index;
    }
    m_entries.push_back({step.state, cost, step.outcome == Outcome::Won, parent, step.move, stepCount()});
    m_queue.insert({cost, index});
    return isNew ? Verdict::New : Verdict::Cheaper;
}

Path TextbookSearch::pathTo(int entry) const {
    Path path;
    for (; m_entries[entry].parent != kNone; entry = m_entries[entry].parent)
        path.push_back(m_entries[entry].move);
    std::ranges::reverse(path);
    return path;
}

std::vector<TextbookSearch::Successor> TextbookSearch::successorsAt(int step) const {
    const auto& [entry, verdicts] = m_steps[step - 1];
    std::vector<Successor> successors;
    for (const Direction direction : kDirections)
        if (!m_entries[entry].isWon)
            successors.push_back(
                {verdicts[indexOf(direction)], puzzleOf(m_board).step(m_board, m_entries[entry].state, direction)});
    return successors;
}

int TextbookSearch::entryCountAfter(int steps) const {
    return static_cast<int>(std::ranges::upper_bound(m_entries, steps, {}, &Entry::queuedAt) - m_entries.begin());
}

std::vector<int> TextbookSearch::queueAfter(int steps) const {
    std::vector<int> queue;
    for (int index = 0, count = entryCountAfter(steps); index < count; ++index)
        if (m_entries[index].removedAt > steps)
            queue.push_back(index);
    std::ranges::stable_sort(queue, {}, [this](int index) { return m_entries[index].cost; });
    return queue;
}

} // namespace tiltbox
