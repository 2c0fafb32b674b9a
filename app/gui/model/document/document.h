// The open boards and their undo history. Every edit goes through the undo stack. There is always one board.
#pragma once

#include "formats/collection.h"
#include "gui/model/document/source.h"

#include <QHash>
#include <QObject>
#include <QUndoStack>

#include "gui/base/words.h"
#include <memory>

namespace tiltbox::gui {

/// Never changed once made, so undo steps and background work can share it.
struct Entry {
    Level level;
    /// Stays with the board through its edits.
    quint64 id = 0;
    /// Names this exact board: an edit gives a new one, and undo brings the old one back.
    quint64 revision = 0;
    /// With no title it is called "Board" and this number, wherever it moves in the list.
    int number = 0;

    QString name() const { return levelName(level, number); }
};
using Entries = std::vector<std::shared_ptr<const Entry>>;

/// An untitled board that is not at the place of its number gets its name as a title, so that a file keeps it.
Collection collectionOf(const Details& details, const Entries& entries);
/// With `path` last, and no other of its title.
std::vector<KeptPath> withPathReplaced(std::vector<KeptPath> paths, const KeptPath& path);

class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Replaces everything, history included.
    void reset(Collection collection, const Source& source = {});

    int count() const { return static_cast<int>(m_entries.size()); }
    const Entries& entries() const { return m_entries; }
    const Level& level(int index) const { return m_entries[index]->level; }
    const Details& details() const { return m_details; }
    Collection collection() const { return collectionOf(m_details, m_entries); }

    int currentIndex() const { return m_current; }
    void setCurrentIndex(int index);
    /// Opens the first board that is like this one, unless the open one is. False if there is none.
    bool goTo(const Board& board);
    const Entry& current() const { return *m_entries[m_current]; }
    const Board& board() const { return current().level.board; }

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    const Source& source() const { return m_source; }
    void markSaved(const Source& source);

    // None of these leaves an undo step if it changes nothing.

    /// Edits that give the same `gesture`, other than 0, make one undo step.
    void editBoard(const Board& board, const QString& action, int gesture = 0);
    /// Rotates or mirrors the current board, and its kept paths with it.
    void turnBoard(Board (*turn)(const Board&), const QString& action);
    /// Of the current board.
    void editPaths(std::vector<KeptPath> paths, const QString& action);
    void editDetails(int index, const Details& details, const QString& action);
    void editDocumentDetails(const Details& details, const QString& action);
    /// After the current board; the first new one becomes current. Throws `ProblemError` past the limit on boards.
    void addLevels(std::vector<Level> levels, const QString& action);
    /// Removing them all leaves a blank board.
    void removeLevels(const std::vector<int>& indices);
    /// Puts the boards, in their order, before the one that is now at `before`.
    void moveLevels(const std::vector<int>& indices, int before);
    /// `order` lists every index once.
    void reorder(const std::vector<int>& order, const QString& action);

    /// Keeps a path with the current board, in place of any of the same title. It is no undo step, for a step that came
    /// by itself would end redo; instead it stays with this revision of the board, whatever is undone or redone. It
    /// counts as a change to be saved only if it `isPrecious`.
    void keepPathOfSearch(KeptPath path, bool isPrecious);

signals:
    /// By `reset`.
    void replaced();
    void listAboutToChange();
    void listChanged();
    void entryChanged(int index);
    /// Another board became current, or the current one was edited.
    void boardChanged();
    /// It was opened, recovered or saved.
    void sourceChanged();
    /// It has something to be saved that no undo step brought.
    void changedOutsideHistory();
    /// Anything at all.
    void changed();

private:
    friend class EntryCommand;
    friend class ListCommand;

    std::shared_ptr<const Entry> makeEntry(Level level, int number);
    void editCurrent(Level level, const QString& action, int gesture);
    std::shared_ptr<const Entry> withPathOfSearch(std::shared_ptr<const Entry> entry) const;
    void applyEntry(int index, std::shared_ptr<const Entry> entry);
    void applyList(Entries entries, const Details& details, int current);
    void announce(quint64 revisionBefore);

    Details m_details;
    Entries m_entries;
    QHash<quint64, KeptPath> m_pathOfSearchByRevision;
    int m_current = 0;
    quint64 m_lastNumber = 0;
    Source m_source;
    QUndoStack m_history;
};

} // namespace tiltbox::gui
