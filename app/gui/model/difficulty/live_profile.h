// How hard the open board is. The rating follows every answer; the rest of the profile is worked out while it shows.
#pragma once

#include "design/internal/difficulty/profile.h"
#include "gui/model/answers/live_solver.h"

namespace tiltbox::gui {

class LiveProfile : public QObject {
    Q_OBJECT

public:
    explicit LiveProfile(LiveSolver& solver);

    /// Nothing is worked out while it is out of sight.
    void setWanted(bool wanted);
    void setShowsAll(bool showsAll);
    bool isWorking() const { return m_job.isRunning(); }

    /// While the next is being worked out these are the last, so that nothing flickers during a drag.
    const std::optional<Rating>& rating() const { return m_rating; }
    /// Only of a solution that is proved optimal.
    const std::optional<BoardProfile>& profile() const { return m_profile; }

signals:
    void changed();
    void rated(quint64 revision, tiltbox::Rating rating);
    void failed(const tiltbox::Problem& problem);

private:
    void followSolver();

    LiveSolver& m_solver;
    bool m_isWanted = false;
    bool m_showsAll = false;
    /// What the job is for, or was.
    std::shared_ptr<const Route> m_askedSolution;
    std::optional<Rating> m_rating;
    std::optional<BoardProfile> m_profile;
    Job m_job;
};

} // namespace tiltbox::gui
