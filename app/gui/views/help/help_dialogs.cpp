#include "gui/views/help/help_dialogs.h"

#include "gui/base/action_set.h"
#include "gui/base/widgets.h"
#include "gui/base/words.h"
#include "gui/views/help/manual_view.h"

#include <QDialog>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

namespace tiltbox::gui {
namespace {

void showInWindow(QWidget* parent, const QString& title, QWidget* content, QWidget* extraButton, QSize size) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    content->setAccessibleName(title);
    QVBoxLayout* column = makeColumn(dialog, 14, 10);
    column->addWidget(content);
    column->addLayout(
        makeRow({extraButton, nullptr, makeButton(Text::tr("Close"), "close", [dialog] { dialog->close(); })}));
    dialog->resize(size);
    dialog->show();
}

void listShortcuts(const QList<QAction*>& actions, QTreeWidgetItem* group, const QString& prefix = {}) {
    for (const QAction* action : actions) {
        if (const QMenu* submenu = action->menu<QMenu*>())
            listShortcuts(submenu->actions(), group, prefix + plainName(*action) + " > ");
        else if (!action->shortcuts().isEmpty())
            group->addChild(
                new QTreeWidgetItem({prefix + plainName(*action),
                                     QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)}));
    }
}

} // namespace

void showManual(QWidget* parent) {
    auto* browser = new ManualView;
    //: The manual's first page in this language.
    browser->setSource(QUrl("qrc:/docs/" + Text::tr("README.md")));
    showInWindow(parent, Text::tr("Tiltbox Manual"), browser,
                 makeButton(Text::tr("Contents"), "contents", [browser] { browser->home(); }),
                 {ManualView::kWidestPicture + 100, 640});
}

void showShortcuts(QWidget* parent, const QMenuBar& menuBar, const QList<CommandGroup>& otherCommands) {
    auto* tree = new QTreeWidget;
    tree->setObjectName("shortcutList");
    tree->setHeaderLabels({Text::tr("Command"), Text::tr("Keys")});
    for (const QAction* menuAction : menuBar.actions()) {
        auto* group = new QTreeWidgetItem(tree, {plainName(*menuAction)});
        listShortcuts(menuAction->menu<QMenu*>()->actions(), group);
        group->setHidden(group->childCount() == 0);
    }
    for (const auto& [title, commands] : otherCommands)
        listShortcuts(commands, new QTreeWidgetItem(tree, {title}));
    auto* board = new QTreeWidgetItem(tree, {Text::tr("On the board")});
    board->addChildren({new QTreeWidgetItem({Text::tr("Move the cell cursor, or play"), Text::tr("Arrow keys")}),
                        new QTreeWidgetItem(
                            {Text::tr("Use the tool at the cell cursor"), Text::tr("Space; Shift+arrow keys to drag")}),
                        new QTreeWidgetItem({Text::tr("Erase"), Text::tr("Right button; Delete at the cell cursor")}),

                        new QTreeWidgetItem({Text::tr("Zoom and pan"), Text::tr("Wheel; middle button or Alt+drag")})});
    tree->expandAll();
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    showInWindow(parent, Text::tr("Keyboard Shortcuts"), tree, nullptr, {640, 600});
}

} // namespace tiltbox::gui
