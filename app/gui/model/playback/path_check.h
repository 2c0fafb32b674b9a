// A path of the user's own for the open board, typed or pasted, and how it compares with the best one.
#pragma once

#include "design/internal/path_comparison.h"
#include "gui/model/answers/kept_paths.h"

namespace tiltbox::gui {

class PathCheck : public QObject {
    Q_OBJECT

public:
    PathCheck(Document& document, LiveSolver& solver, KeptPaths& keptPaths);

    const QString& text() const { return m_text; }
    void setText(const QString& text);
    /// Keeps the path with the board.
    void keep();
    /// Puts a kept path in its place.
    void takeKept(int index);

    /// Looks for a shorter solution along the path, which must be one. Both are kept, and the shorter takes its place.
    void shorten();
    /// It ends with what it has found.
    void stopShortening() { m_shortenJob.stop(); }
    bool isShortening() const { return m_shortenJob.isRunning(); }
    /// The cost before and after, if the path has come from `shorten`.
    const std::optional<std::pair<Cost, Cost>>& shortening() const { return m_shortening; }

    const Path& path() const { return m_path; }
    /// Why the text is no path.
    const std::optional<Problem>& error() const { return m_error; }
    /// Null while there is no path.
    const std::shared_ptr<const Route>& route() const { return m_route; }
    /// Not complete until the searches end.
    const PathComparison& comparison() const { return m_comparison; }

    bool isSearching() const { return m_job.isRunning() || isShortening(); }

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void compareWhenReady();

    Document& m_document;
    LiveSolver& m_solver;
    KeptPaths& m_keptPaths;

    quint64 m_boardId = 0;
    QString m_text;

    Path m_path;
    /// What `keep` kept last.
    Path m_draft;
    bool m_awaitsComparison = false;

    std::optional<Problem> m_error;
    std::shared_ptr<const Route> m_route;
    PathComparison m_comparison;
    std::optional<std::pair<Cost, Cost>> m_shortening;
    Job m_job;
    Job m_shortenJob;
};

} // namespace tiltbox::gui
