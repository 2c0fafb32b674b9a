#include "gui/window/sidebar.h"

#include "gui/views/code/test_panel.h"
#include "gui/views/design/judge_panel.h"
#include "gui/views/design/path_panel.h"
#include "gui/views/design/solution_panel.h"
#include "gui/views/play/play_panel.h"
#include "gui/views/search/heatmap_panel.h"
#include "gui/views/search/lesson_panel.h"

namespace tiltbox::gui {

Sidebar::Sidebar(Workspace& workspace, Importer& importer, const ActionSet& actions) {
    auto* content = new QWidget;
    auto* solution = new SolutionPanel(workspace);
    auto* path = new PathPanel(workspace);
    auto* heatmap = new HeatmapPanel(workspace);
    auto* judge = new JudgePanel(workspace, actions);
    auto* play = new PlayPanel(workspace, actions);
    auto* lesson = new LessonPanel(workspace, importer, actions);
    auto* test = new TestPanel(workspace, importer, actions);
    QVBoxLayout* column = makeColumn(content, 14, 12);
    for (QWidget* panel : std::initializer_list<QWidget*>{test, solution, path, heatmap})
        column->addWidget(panel);
    for (QWidget* panel : std::initializer_list<QWidget*>{judge, play, lesson})
        column->addWidget(panel, 1);
    column->addStretch();

    setObjectName("sidebar");
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto showPanels = [this, test, solution, path, heatmap, judge, play, lesson, &workspace] {
        // A style sheet, because under one a font does not pass down to the children.
        const QString sheet = workspace.isPresenting()
                                  ? QStringLiteral("* { font-size: %1pt; }").arg(1.3 * QFont().pointSizeF())
                                  : QString();
        if (lesson->styleSheet() != sheet)
            lesson->setStyleSheet(sheet);
        const Workspace::Mode mode = workspace.mode();
        const bool isEditing = mode == Workspace::Mode::Edit || mode == Workspace::Mode::Cursor;
        const bool isTesting = isEditing && workspace.programTest.isOpen();
        setMinimumWidth(workspace.isPresenting() || isTesting ? 380 : 284);

        test->setVisible(isTesting);
        solution->setVisible(mode != Workspace::Mode::Lesson);
        path->setVisible(isEditing);
        for (QWidget* panel : std::initializer_list<QWidget*>{heatmap, judge})
            panel->setVisible(isEditing && !isTesting);
        play->setVisible(mode == Workspace::Mode::PlayTest);
        lesson->setVisible(mode == Workspace::Mode::Lesson);
    };
    connect(&workspace, &Workspace::changed, this, showPanels);
    showPanels();
}

} // namespace tiltbox::gui
