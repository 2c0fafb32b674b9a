// The state graph of the open board, made while it is in view, and the states and solutions that are picked in it.
#pragma once

#include "gui/model/playback/timeline.h"
#include "gui/render/graph_scene.h"

namespace tiltbox::gui {

class SearchGraph : public QObject {
    Q_OBJECT

public:
    SearchGraph(LiveSolver& solver, Timeline& timeline);

    void setWanted(bool wanted);
    bool isWorking() const { return m_job.isRunning(); }
    /// Null until there is one for the board as it is.
    const learn::StateGraph* current() const;
    /// While the next is being made it is of the last graph, so that the view does not flicker during a drag.
    GraphScene scene() const;

    /// Puts a state on the board, with a path that leads there.
    void showState(int node);
    /// Which of the graph's solutions is on the timeline, from 0. Unless another was asked for, it is the first.
    std::uint64_t solutionNumber() const;
    /// Goes round, and stops at the state where that solution leaves the first.
    void showOtherSolution(bool isNext);

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void followSolver();

    LiveSolver& m_solver;
    Timeline& m_timeline;
    bool m_isWanted = false;
    /// What the job is for, or was.
    quint64 m_askedRevision = 0;
    std::shared_ptr<const PlayedPath> m_askedSolution;
    std::shared_ptr<const learn::StateGraph> m_graph;
    quint64 m_graphRevision = 0;
    std::shared_ptr<const PlayedPath> m_otherSolution;
    std::uint64_t m_otherNumber = 0;
    Job m_job;
};

} // namespace tiltbox::gui
