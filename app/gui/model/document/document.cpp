#include "gui/model/document/document.h"

#include "formats/formats.h"
#include "gui/model/document/commands.h"
#include "puzzle/puzzle.h"

#include <QSet>
#include <set>

namespace tiltbox::gui {
namespace {

/// What becomes of each direction, found by turning a board that has one wall on that side of its centre.
std::array<Direction, 4> directionsAfter(Board (*turn)(const Board&)) {
    constexpr Position kCentre{1, 1};
    std::array<Direction, 4> directions = kDirections;
    for (Direction& direction : directions) {
        Board compass(PuzzleKind::Boxes, 3, 3);
        compass.set(kCentre.neighbour(direction), Cell(Piece::Wall));
        direction = *std::ranges::find_if(kDirections, [&, turned = turn(compass)](Direction side) {
            return turned.at(kCentre.neighbour(side)).isWall();
        });
    }
    return directions;
}

} // namespace

Collection collectionOf(const Details& details, const Entries& entries) {
    Collection collection{details};
    for (const auto& entry : entries) {
        Level& level = collection.levels.emplace_back(entry->level);
        if (level.details.title.isEmpty() && entry->number != std::ssize(collection.levels))
            level.details.title = entry->name();
    }
    return collection;
}

std::vector<KeptPath> withPathReplaced(std::vector<KeptPath> paths, const KeptPath& path) {
    std::erase_if(paths, [&path](const KeptPath& other) { return other.title == path.title; });
    paths.push_back(path);
    return paths;
}

Document::Document() {
    m_entries.push_back(makeEntry({}, 1));
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::changed);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::changed);
}

Document::~Document() {
    // The stack signals as it is cleared. Only our own connections go: Qt keeps some on every object for itself.
    m_history.disconnect(this);
}

std::shared_ptr<const Entry> Document::makeEntry(Level level, int number) {
    ++m_lastNumber;
    return std::make_shared<const Entry>(Entry{std::move(level), m_lastNumber, m_lastNumber, number});
}

void Document::reset(Collection collection, const Source& source) {
    if (collection.levels.empty())
        collection.levels.emplace_back();
    Entries entries;
    for (Level& level : collection.levels)
        entries.push_back(makeEntry(std::move(level), static_cast<int>(entries.size()) + 1));
    m_source = source;
    emit sourceChanged();
    m_history.clear();
    m_pathOfSearchByRevision.clear();
    applyList(std::move(entries), collection.details, 0);
    emit replaced();
}

void Document::setCurrentIndex(int index) {
    if (index < 0 || index >= count() || index == m_current)
        return;
    const quint64 revision = current().revision;
    m_current = index;
    announce(revision);
}

bool Document::goTo(const Board& board) {
    const auto found =
        std::ranges::find_if(m_entries, [&board](const auto& entry) { return entry->level.board == board; });
    if (found != m_entries.end() && this->board() != board)
        setCurrentIndex(static_cast<int>(found - m_entries.begin()));
    return found != m_entries.end();
}

void Document::markSaved(const Source& source) {
    m_source = source;
    emit sourceChanged();
    m_history.setClean();
    emit changed();
}

void Document::editBoard(const Board& board, const QString& action, int gesture) {
    if (board != this->board())
        editCurrent({.board = board, .details = current().level.details, .paths = current().level.paths}, action,
                    gesture);
}

void Document::turnBoard(Board (*turn)(const Board&), const QString& action) {
    Level turned{.board = turn(board()), .details = current().level.details, .paths = current().level.paths};
    const std::array<Direction, 4> directions = directionsAfter(turn);
    for (KeptPath& path : turned.paths)
        for (Move& move : path.moves)
            move.direction = directions[indexOf(move.direction)];
    if (turned.board != board())
        editCurrent(std::move(turned), action, 0);
}

void Document::editCurrent(Level level, const QString& action, int gesture) {
    const auto edited =
        std::make_shared<const Entry>(Entry{std::move(level), current().id, ++m_lastNumber, current().number});
    m_history.push(new EntryCommand(*this, m_current, edited, action, gesture));
}

void Document::editPaths(std::vector<KeptPath> paths, const QString& action) {
    // Once the user has renamed or removed the search's path, it is theirs.
    if (std::ranges::count(paths, m_pathOfSearchByRevision.value(current().revision)) == 0)
        m_pathOfSearchByRevision.remove(current().revision);
    Entry edited = current();
    edited.level.paths = std::move(paths);
    if (edited.level != current().level)
        m_history.push(new EntryCommand(*this, m_current, std::make_shared<const Entry>(std::move(edited)), action, 0));
}

std::shared_ptr<const Entry> Document::withPathOfSearch(std::shared_ptr<const Entry> entry) const {
    const auto found = m_pathOfSearchByRevision.find(entry->revision);
    if (found == m_pathOfSearchByRevision.end() || std::ranges::count(entry->level.paths, *found) > 0)
        return entry;
    Entry edited = *entry;
    edited.level.paths = withPathReplaced(std::move(edited.level.paths), *found);
    return std::make_shared<const Entry>(std::move(edited));
}

void Document::keepPathOfSearch(KeptPath path, bool isPrecious) {
    m_pathOfSearchByRevision[current().revision] = std::move(path);
    m_entries[m_current] = withPathOfSearch(m_entries[m_current]);
    if (isPrecious) {
        m_history.resetClean();
        emit changedOutsideHistory();
    }
    emit changed();
}

void Document::editDetails(int index, const Details& details, const QString& action) {
    Entry edited = *m_entries[index];
    if (std::exchange(edited.level.details, details) != details)
        m_history.push(new EntryCommand(*this, index, std::make_shared<const Entry>(edited), action, 0));
}

void Document::editDocumentDetails(const Details& details, const QString& action) {
    if (details != m_details)
        m_history.push(new ListCommand(*this, {m_entries, details, m_current}, action));
}

void Document::addLevels(std::vector<Level> levels, const QString& action) {
    if (count() + std::ssize(levels) > kMaxBoards)
        throw ProblemError(makeProblem(ProblemCode::TooManyBoards, kMaxBoards));
    if (levels.empty())
        return;
    const auto split = m_entries.begin() + m_current + 1;
    Entries entries(m_entries.begin(), split);
    int number = 0;
    QSet<QString> titles;
    for (const auto& entry : m_entries) {
        number = std::max(number, entry->number);
        titles.insert(entry->level.details.title);
    }
    for (Level& level : levels) {
        ++number;
        while (titles.contains(levelName({}, number)))
            ++number;
        entries.push_back(makeEntry(std::move(level), number));
    }
    entries.insert(entries.end(), split, m_entries.end());
    m_history.push(new ListCommand(*this, {std::move(entries), m_details, m_current + 1}, action));
}

void Document::removeLevels(const std::vector<int>& indices) {
    const std::set<int> removed(indices.begin(), indices.end());
    Entries entries;
    int newCurrent = 0;
    for (int index = 0; index < count(); ++index) {
        if (index == m_current)
            newCurrent = static_cast<int>(entries.size());
        if (!removed.contains(index))
            entries.push_back(m_entries[index]);
    }
    if (entries.empty())
        entries.push_back(makeEntry({puzzleOf(board()).blankBoard(7, 7)}, 1));
    newCurrent = std::min(newCurrent, static_cast<int>(entries.size()) - 1);
    if (entries != m_entries)
        m_history.push(new ListCommand(*this, {std::move(entries), m_details, newCurrent}, tr("Delete Boards")));
}

void Document::moveLevels(const std::vector<int>& indices, int before) {
    const std::set<int> moved(indices.begin(), indices.end());
    std::vector<int> order(count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int index) { return moved.contains(index) ? 0 : (index < before ? -1 : 1); });
    reorder(order, tr("Move Boards"));
}

void Document::reorder(const std::vector<int>& order, const QString& action) {
    Entries entries;
    for (const int index : order)
        entries.push_back(m_entries[index]);
    const auto newCurrent = static_cast<int>(std::ranges::find(order, m_current) - order.begin());
    if (entries != m_entries)
        m_history.push(new ListCommand(*this, {std::move(entries), m_details, newCurrent}, action));
}

void Document::applyEntry(int index, std::shared_ptr<const Entry> entry) {
    const quint64 revision = current().revision;
    m_entries[index] = withPathOfSearch(std::move(entry));
    // An undo is seen only if its board is the open one.
    m_current = index;
    emit entryChanged(index);
    announce(revision);
}

void Document::applyList(Entries entries, const Details& details, int current) {
    const quint64 revision = this->current().revision;
    emit listAboutToChange();
    m_entries = std::move(entries);
    for (auto& entry : m_entries)
        entry = withPathOfSearch(std::move(entry));
    m_details = details;
    m_current = current;
    emit listChanged();
    announce(revision);
}

void Document::announce(quint64 revisionBefore) {
    if (current().revision != revisionBefore)
        emit boardChanged();
    emit changed();
}

} // namespace tiltbox::gui
