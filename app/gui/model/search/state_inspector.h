// The states behind one cell of the heatmap. A crowd has them; the solver's trace holds only counts, so there they are
// searched for on demand.
#pragma once

#include "gui/model/search/heat_view.h"

namespace tiltbox::gui {

class StateInspector : public QObject {
    Q_OBJECT

public:
    StateInspector(Document& document, LiveSolver& solver, Timeline& timeline, HeatView& heatView);

    /// At the timeline's depth; at rest, or on the distance map, at the depth where the piece first got there.
    void inspect(Position cell);
    void close();

    const std::optional<Probe>& probe() const { return m_probe; }
    /// The cost of the states, if they are a crowd's. They then have any piece on the probe's cell.
    const std::optional<Cost>& crowdCost() const { return m_crowdCost; }
    bool isSearching() const { return m_job.isRunning(); }
    /// How many states there are, of which `paths` has the first few.
    std::int64_t stateCount() const { return m_stateCount; }
    const std::vector<std::shared_ptr<const PlayedPath>>& paths() const { return m_paths; }
    void show(int index);

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void listCrowd(const Crowd& crowd, Position cell);

    LiveSolver& m_solver;
    Timeline& m_timeline;
    HeatView& m_heatView;
    std::optional<Probe> m_probe;
    std::optional<Cost> m_crowdCost;
    std::int64_t m_stateCount = 0;
    std::vector<std::shared_ptr<const PlayedPath>> m_paths;
    Job m_job;
};

} // namespace tiltbox::gui
