#include "gui/window/tool_bar.h"

#include "gui/base/widgets.h"

namespace tiltbox::gui {

ToolBar::ToolBar(Workspace& workspace, const ActionSet& actions) {
    setObjectName("toolBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 10, 7);
    row->setSpacing(8);
    const auto addGroup = [&](const QStringList& ids, bool isSegmented,
                              Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        auto* group = new QFrame;
        group->setProperty("segmented", isSegmented);
        group->setLayout(makeRow({}, 1));
        group->layout()->setContentsMargins(2, 2, 2, 2);
        for (const QString& id : ids)
            group->layout()->addWidget(makeToolButton(actions[id], style));
        row->addWidget(group);
        return group->findChildren<QToolButton*>();
    };
    addGroup({"showBoardList", "open", "save", "undo", "redo"}, false);
    QToolButton* newBoard = addGroup({"newBoard"}, false).front();
    newBoard->setPopupMode(QToolButton::InstantPopup);
    m_wordyButtons[0] = addGroup({"piece1", "piece2", "piece3", "piece4", "piece5"}, true);
    QStringList tools;
    for (const std::unique_ptr<Tool>& tool : workspace.editor.tools())
        tools << tool->card().id;
    addGroup(tools, true);
    row->addStretch();
    addGroup({"view-board", "view-both", "view-graph"}, true);
    const QList<QToolButton*> solving = addGroup({"solve", "stop", "playTest", "lesson", "showSidebar"}, false);
    solving[0]->setProperty("accent", true);
    m_wordyButtons[1] = {newBoard};
    m_wordyButtons[2] = {solving[2], solving[3]};
    m_wordyButtons[3] = {solving[0]};
    connect(&workspace, &Workspace::changed, this, &ToolBar::fitWords);
}

void ToolBar::resizeEvent(QResizeEvent* /*event*/) {
    fitWords();
}

void ToolBar::fitWords() {
    // The palette's words change with the puzzle.
    const QString situation = QString::number(width()) + m_wordyButtons[0][1]->text();
    if (std::exchange(m_fittedFor, situation) == situation)
        return;
    for (std::size_t bare = 0; bare <= m_wordyButtons.size(); ++bare) {
        for (std::size_t group = 0; group < m_wordyButtons.size(); ++group) {
            for (QToolButton* button : m_wordyButtons[group]) {
                button->setToolButtonStyle(group < bare ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
                button->parentWidget()->layout()->activate();
            }
        }
        if (layout()->sizeHint().width() <= width())
            return;
    }
}

} // namespace tiltbox::gui
