// The route that is shown on the open board and stepped through: the solution, or the user's own path.
#pragma once

#include "gui/model/playback/path_check.h"
#include "gui/model/playback/timeline.h"

namespace tiltbox::gui {

class SolutionPlayback : public QObject {
    Q_OBJECT

public:
    SolutionPlayback(Document& document, LiveSolver& solver, PathCheck& pathCheck);

    /// Null while there is none for the board as it is.
    const std::shared_ptr<const Route>& route() const { return m_route; }
    bool isOfOwnPath() const { return m_prefersOwnPath && !m_pathCheck.path().empty(); }
    /// Whether the search has found a better solution since stepping began. It is taken up at the start.
    bool missesBetterSolution() const;

    void showSolution();
    void showOwnPath();
    void rewind();
    /// From the start, and as soon as the route is there.
    void play();

    Timeline timeline;

signals:
    void changed();

private:
    std::shared_ptr<const Route> wantedRoute() const;
    void follow();

    LiveSolver& m_solver;
    PathCheck& m_pathCheck;
    std::shared_ptr<const Route> m_route;
    bool m_prefersOwnPath = false;
    bool m_playsWhenReady = false;
};

} // namespace tiltbox::gui
