// Beside a lesson: what one search does or why two differ, and then its pseudocode or how to read its pictures.
#pragma once

#include "gui/base/action_set.h"
#include "gui/model/search/lesson_panes.h"
#include "gui/model/workspace.h"
#include "gui/views/common/legend_view.h"
#include "gui/views/search/pseudocode_view.h"

#include <QCheckBox>

namespace tiltbox::gui {

class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, const ActionSet& actions);

    void refresh(bool isOfGraphs);

private:
    std::pair<QString, Tone> message() const;
    void refreshMistake(bool doesHarm);
    void refreshPaths(bool areShown);
    void paintPaths(QPainter& painter, const QRect& room) const;

    Workspace& m_workspace;
    Lesson& m_lesson;
    QLabel* m_count = makeHeadline("takenCount");
    QLabel* m_message = makeNote({}, Tone::Plain, "lessonMessage");
    QPushButton* m_difference;
    QPushButton* m_example;
    QLabel* m_bound = makeNote({}, Tone::Plain, "heuristic");
    PseudocodeView* m_code = new PseudocodeView;
    QLabel* m_fix = makeNote({}, Tone::Plain, "mistakeFix");
    Preview* m_paths;
    QLabel* m_state = makeNote({}, Tone::Plain, "lessonState");
    LegendView* m_legend = new LegendView;
    QLabel* m_graphKey =
        makeNote(tr("Orange states wait to be taken. The blue line leads to the one that was taken last."));
    QToolButton* m_nextDepth;
    QCheckBox* m_graph;
    /// The run that `m_pathScenes` are of.
    std::shared_ptr<const LessonRun> m_runOfPaths;
    std::vector<std::optional<Scene>> m_pathScenes;
};

} // namespace tiltbox::gui
