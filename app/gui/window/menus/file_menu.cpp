#include "gui/views/design/size_dialog.h"
#include "gui/views/export/handout_dialogs.h"
#include "gui/views/export/picture_dialog.h"
#include "gui/views/export/text_dialog.h"
#include "gui/window/menus/menus.h"

#include <QApplication>
#include <QDir>

namespace tiltbox::gui {
namespace {

void addRecentMenu(const Shell& shell, QMenu* parent) {
    QMenu* recent = parent->addMenu(Text::tr("Open &Recent"));
    QObject::connect(parent, &QMenu::aboutToShow, recent, [&shell, recent] {
        recent->clear();
        for (const QString& path : shell.workspace.preferences.recentFiles())
            recent->addAction(oneLine(QDir::toNativeSeparators(path)).replace("&", "&&"), recent,
                              [&shell, path] { shell.files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void addExportMenu(const Shell& shell, QMenu* parent) {
    ActionSet& actions = shell.actions;
    QMenu* menu = actions.addMenu(parent, "export", Text::tr("&Export"));
    actions
        .add(menu, "exportText", Text::tr("Text: Input, Output or Solution…"),
             [&] { runTextDialog(&shell.window, shell.workspace, shell.exporter); })
        .keys("Ctrl+E; Ctrl+Shift+E");
    actions
        .add(menu, "exportPicture", Text::tr("Picture or GIF…"),
             [&] { runPictureDialog(&shell.window, shell.workspace, shell.tab()); })
        .keys("Ctrl+P");
    actions.add(menu, "exportPage", Text::tr("Web Page…"),
                [&] { runWebPageDialog(&shell.window, shell.workspace, shell.boardList.selectedBoards()); });
    actions.add(menu, "exportWorksheet", Text::tr("Worksheet…"),
                [&] { runWorksheetDialog(&shell.window, shell.workspace, shell.boardList.selectedBoards()); });
}

} // namespace

void addFileMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("&File"));
    ActionSet& actions = shell.actions;
    DocumentFiles& files = shell.files;
    actions
        .add(menu, "new", Text::tr("&New…"),
             [&shell] {
                 if (const std::optional<Board> board =
                         askForNewBoard(&shell.window, shell.workspace.document.board().kind()))
                     shell.files.startDocument({.levels = {{*board}}});
             })
        .keys(QKeySequence::New);
    actions.add(menu, "open", Text::tr("&Open…"), [&] { files.chooseAndOpen(); }).keys(QKeySequence::Open);
    addRecentMenu(shell, menu);
    menu->addSeparator();
    actions.add(menu, "save", Text::tr("&Save"), [&] { files.save(); }).keys(QKeySequence::Save);
    actions.add(menu, "saveAs", Text::tr("Save &As…"), [&] { files.saveAs(); }).keys("Ctrl+Shift+S");
    addExportMenu(shell, menu);
    menu->addSeparator();
    // Once this command has returned, because closing its window destroys it.
    actions.add(menu, "quit", Text::tr("&Quit"), [] { QTimer::singleShot(0, qApp, QApplication::closeAllWindows); })
        .keys("Ctrl+Q");
}

} // namespace tiltbox::gui
