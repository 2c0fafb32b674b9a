#include "gui/base/prompts.h"
#include "gui/views/help/help_dialogs.h"
#include "gui/window/menus/menus.h"

namespace tiltbox::gui {

void addHelpMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("&Help"));
    shell.actions.add(menu, "manual", Text::tr("&Manual"), [&shell] { showManual(&shell.window); }).keys("F1");
    shell.actions
        .add(menu, "shortcuts", Text::tr("&Keyboard Shortcuts"),
             [&shell] {
                 QList<CommandGroup> groups;
                 for (const TabStack::Card& card : TabStack::cards())
                     groups << CommandGroup(Text::tr("The %1 tab").arg(card.name), shell.tabs.tab(card.id).commands());
                 groups << CommandGroup(Text::tr("Anywhere"), {shell.actions["backOut"], shell.actions["showAnswer"]});
                 showShortcuts(&shell.window, *shell.window.menuBar(), groups);
             })
        .keys("Ctrl+/");
    shell.actions.add(menu, "about", Text::tr("&About Tiltbox"), [&shell] {
        showReport(
            &shell.window, QStringLiteral("Tiltbox " TILTBOX_VERSION),
            {Text::tr("An editor, exact solver and search visualizer for Marble Escape and Pushing Boxes."),
             Text::tr(
                 "Tiltbox uses Qt %1, © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License, version 3. “Getting Tiltbox” in the manual says where to find that licence and the source of Qt.")
                 .arg(qVersion())});
    });
}

} // namespace tiltbox::gui
