// The user's games, kept beside the settings and not in any document: a small file for each board that was played.
// A board is known by its cells, so its game outlasts renaming, moving and converting the file that it came from.
#pragma once

#include "gui/model/document/document.h"
#include "gui/model/play/game_record.h"

#include <QTimer>

namespace tiltbox::gui {

class SavedGames : public QObject {
    Q_OBJECT

public:
    struct Summary {
        std::optional<Cost> best;
        bool isBegun = false;
    };

    SavedGames();
    ~SavedGames() override { writePending(); }

    static QString folder();
    GameRecord load(const Board& board);
    /// Of the board that was last loaded. If another window has played it since, `record` takes that game in.
    /// It is written a moment later, so that a run of keys makes one write.
    void save(const Board& board, GameRecord& record);
    /// Quick enough for a list.
    Summary summaryOf(const Entry& entry) const;

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    GameRecord recordOf(const Board& board) const;
    void writePending();

    /// As this window last loaded or saved it.
    Path m_knownLine;
    std::optional<std::pair<Board, GameRecord>> m_pending;
    mutable QHash<quint64, Summary> m_summaryOfRevision;
    QTimer m_writeTimer;
};

} // namespace tiltbox::gui
