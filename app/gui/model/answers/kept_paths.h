// The paths that are saved with the open board: games, pasted and shortened paths, and the best of a long search.
// They are played again after every edit, and stay even when they no longer win.
#pragma once

#include "gui/model/answers/live_solver.h"

namespace tiltbox::gui {

class KeptPaths : public QObject {
    Q_OBJECT

public:
    KeptPaths(Document& document, LiveSolver& solver);

    const std::vector<KeptPath>& all() const { return m_document.current().level.paths; }
    /// -1 if no kept path has these moves.
    int indexOf(const Path& moves) const;
    QString titleAt(int index) const;
    /// "61 pushes, 265 moves", or "does not win". Empty until it has been played.
    QString scoreAt(int index) const;
    bool isChecking() const { return m_job.isRunning(); }

    /// Unless one with these moves is kept already.
    void keep(const KeptPath& path);
    /// It takes the place of `draft`, the one kept before, if that does not win and this is that one amended.
    void keepPasted(const Path& moves, const Path& draft);
    void rename(int index, const QString& title);
    void remove(int index);

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    struct CheckedPath {
        Path moves;
        /// Nothing if it does not win.
        std::optional<Cost> cost;
    };

    void check();
    const CheckedPath* checkedPathOf(const Path& moves) const;
    void keepBestOfSearch();

    Document& m_document;
    LiveSolver& m_solver;
    std::shared_ptr<const Entry> m_checkedEntry;
    std::vector<CheckedPath> m_checkedPaths;
    /// The solution that the search gave last, how long that took, and whether it has been dealt with.
    std::shared_ptr<const Route> m_searchBest;
    double m_secondsToSearchBest = 0;
    bool m_isSearchBestKept = false;
    Job m_job;
};

} // namespace tiltbox::gui
