// The state graph of the open board, made while it is in view, and the state or the solution that is picked in it.
#pragma once

#include "gui/model/answers/live_solver.h"
#include "gui/model/playback/timeline.h"
#include "gui/render/graph_scene.h"

namespace tiltbox::gui {

class SearchGraph : public QObject {
    Q_OBJECT

public:
    /// A graph of more states than this is cut down to those near the solution, unless more are asked for.
    static constexpr int kReadableStates = 250;

    explicit SearchGraph(LiveSolver& solver);

    void setWanted(bool wanted);
    bool isWorking() const { return m_job.isRunning(); }
    bool showsManyStates() const { return m_showsManyStates; }
    void setShowsManyStates(bool many);

    /// Null until there is one for the board as it is.
    const learn::StateGraph* current() const;
    /// While the next is being made it is of the last graph, so that the view does not flicker during a drag.
    GraphScene scene() const;

    /// Goes to a state, and picks out a path that leads there.
    void pickState(int node);
    /// Which of the graph's best solutions was picked out last, from 0 for the solver's.
    std::uint64_t solutionNumber() const { return m_solutionNumber; }
    /// Goes round.
    void pickOtherSolution(bool isNext);

    /// Its steps are the graph's columns.
    Timeline timeline;

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void followSolver();
    void take(std::shared_ptr<const learn::StateGraph> graph, const Path& solution);

    LiveSolver& m_solver;
    bool m_isWanted = false;
    bool m_showsManyStates = false;
    /// What the job is for, or was.
    quint64 m_askedRevision = 0;
    Path m_askedSolution;
    std::shared_ptr<const learn::StateGraph> m_graph;
    quint64 m_graphRevision = 0;
    std::vector<int> m_route;
    std::vector<bool> m_isLost;
    /// The graph's own number for the solver's solution.
    std::uint64_t m_firstSolution = 0;
    std::uint64_t m_solutionNumber = 0;
    Job m_job;
};

} // namespace tiltbox::gui
