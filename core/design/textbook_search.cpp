#include "design/textbook_search.h"

#include "learn/internal/recorded_search.h"

namespace tiltbox {
namespace {

TextbookSearch::Verdict verdictInWords(learn::EventKind kind) {
    switch (kind) {
    case learn::EventKind::New: return TextbookSearch::Verdict::New;
    case learn::EventKind::Seen: return TextbookSearch::Verdict::Seen;
    case learn::EventKind::Lost: return TextbookSearch::Verdict::Lost;
    case learn::EventKind::Cheaper: return TextbookSearch::Verdict::Cheaper;
    default: return TextbookSearch::Verdict::Blocked;
    }
}

} // namespace

TextbookSearch::TextbookSearch(Board board) : m_record(std::make_shared<learn::RecordedSearch>(std::move(board))) {
    copyNewEntries();
}

bool TextbookSearch::hasEnded() const {
    return m_record->hasEnded();
}

bool TextbookSearch::advance() {
    if (hasEnded())
        return false;
    if (m_record.use_count() > 1)
        m_record = std::make_shared<learn::RecordedSearch>(*m_record);
    const int first = m_record->lastStep() + 1;
    m_record->advance();
    m_steps.push_back({m_record->events()[first].taken, first, m_record->lastStep()});
    m_entries[m_steps.back().entry].removedAt = stepCount();
    for (int index = first; index <= m_record->lastStep(); ++index)
        if (const learn::RecordedSearch::Event& event = m_record->events()[index];
            event.kind == learn::EventKind::Cheaper)
            m_entries[event.met].removedAt = stepCount();
    copyNewEntries();
    return true;
}

void TextbookSearch::copyNewEntries() {
    for (auto index = static_cast<int>(m_entries.size()); index < std::ssize(m_record->entries()); ++index) {
        const learn::RecordedSearch::Entry& entry = m_record->entries()[index];
        m_entries.push_back({m_record->stateOf(index), entry.cost, entry.isWon, entry.parent, entry.move, stepCount()});
    }
}

Path TextbookSearch::pathTo(int entry) const {
    return m_record->pathTo(entry);
}

std::vector<TextbookSearch::Successor> TextbookSearch::successorsAt(int step) const {
    std::vector<Successor> successors;
    for (int index = m_steps[step - 1].firstEvent; index <= m_steps[step - 1].lastEvent; ++index)
        if (const learn::RecordedSearch::Event& event = m_record->events()[index]; event.triesAMove())
            successors.push_back({verdictInWords(event.kind), m_record->stepTriedAt(event)});
    return successors;
}

int TextbookSearch::entryCountAfter(int steps) const {
    return m_record->entryCountAfter(lastEventOf(steps));
}

std::vector<int> TextbookSearch::queueAfter(int steps) const {
    return m_record->queueAfter(lastEventOf(steps));
}

} // namespace tiltbox
