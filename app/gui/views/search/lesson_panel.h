// Beside the search line by line: what a mistake does here and its fix, and the pseudocode.
#pragma once

#include "gui/base/action_set.h"
#include "gui/views/common/legend_view.h"
#include "gui/views/search/pseudocode_view.h"

#include <QCheckBox>

namespace tiltbox::gui {

class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, const ActionSet& actions);

    void refresh();

private:
    std::pair<QString, Tone> effect() const;

    Workspace& m_workspace;
    Lesson& m_lesson;
    QLabel* m_effect = makeNote({}, Tone::Plain, "mistakeEffect");
    QPushButton* m_difference;
    QPushButton* m_example;
    PseudocodeView* m_code = new PseudocodeView;
    QLabel* m_fix = makeNote({}, Tone::Plain, "mistakeFix");
    LegendView* m_legend = new LegendView;
    QLabel* m_graphKey =
        makeNote(tr("Orange states are in the queue. The blue line leads to the one that is being worked on."));
    QCheckBox* m_graph;
};

} // namespace tiltbox::gui
