// Which heatmap is chosen, and that map for the timeline's moment. The what-if map has searches of its own.
#pragma once

#include "gui/model/playback/timeline.h"
#include "gui/render/heat.h"

namespace tiltbox::gui {

class HeatView : public QObject {
    Q_OBJECT

public:
    HeatView(Document& document, LiveSolver& solver, LiveFrontier& frontier, Timeline& timeline);

    HeatMode mode() const { return m_mode; }
    void setMode(HeatMode mode);
    /// Which of the puzzle's two movers.
    int moverIndex() const { return m_moverIndex; }
    void setMoverIndex(int index);
    Piece piece() const;
    /// Whether the map is of whole states of the textbook search, and not of one piece in the solver's.
    bool showsWholeStates() const;

    /// Null if there is none. It is of the latest answer, which may be out of date.
    std::shared_ptr<const Heat> heat() const;
    /// For when the language has changed.
    void invalidate();

    bool isFillingIn() const { return m_job.isRunning(); }
    int percentFilledIn() const;
    void stopFillingIn();

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    std::shared_ptr<const Heat> heatAt(const Answer& answer, std::optional<Cost> cost) const;
    void followSolver();
    void setWhatIfs(std::vector<WhatIf> values);

    Document& m_document;
    LiveSolver& m_solver;
    LiveFrontier& m_frontier;
    Timeline& m_timeline;
    HeatMode m_mode = HeatMode::Frontier;
    int m_moverIndex = 0;
    mutable std::optional<std::shared_ptr<const Heat>> m_heat;
    /// The moment that `m_heat` was made for; nothing for rest.
    mutable std::optional<Cost> m_heatCost;

    std::vector<WhatIf> m_whatIfs;
    quint64 m_whatIfRevision = 0;
    Job m_job;
};

} // namespace tiltbox::gui
