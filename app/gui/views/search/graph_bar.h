// The line under the state graph: how many states it has, and the choice among its solutions.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

namespace tiltbox::gui {

class GraphBar : public QFrame {
    Q_OBJECT

public:
    GraphBar(Workspace& workspace, const ActionSet& actions);

private:
    void refresh();
    QString solutionInWords(const learn::StateGraph& graph) const;

    Workspace& m_workspace;
    QLabel* m_extent = makeNote({}, Tone::Muted, "graphExtent");
    QLabel* m_solution = makeNote({}, Tone::Plain, "graphSolution");
};

} // namespace tiltbox::gui
