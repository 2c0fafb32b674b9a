// How the open board's answer would change with a wall more or less on each cell. It is worked out only while it shows.
#pragma once

#include "gui/model/answers/live_solver.h"
#include "gui/render/heat.h"

namespace tiltbox::gui {

class WhatIfMap : public QObject {
    Q_OBJECT

public:
    explicit WhatIfMap(LiveSolver& solver);

    /// Nothing is searched while it is out of sight.
    void setWanted(bool wanted);
    bool isShown() const { return m_isShown; }
    void setShown(bool shown);
    /// Of the latest answer, which may be out of date. Null if there is none.
    std::shared_ptr<const Heat> heat() const;
    /// For when the language has changed.
    void invalidate();

    bool isFillingIn() const { return m_job.isRunning(); }
    int percentFilledIn() const;
    void stop();

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void followSolver();
    void setValues(std::vector<WhatIf> values);

    LiveSolver& m_solver;
    bool m_isWanted = false;
    bool m_isShown = false;
    std::vector<WhatIf> m_values;
    quint64 m_revision = 0;
    mutable std::shared_ptr<const Heat> m_heat;
    Job m_job;
};

} // namespace tiltbox::gui
