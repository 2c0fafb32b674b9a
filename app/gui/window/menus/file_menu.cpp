#include "gui/views/design/size_dialog.h"
#include "gui/views/export/handout_dialogs.h"
#include "gui/views/export/picture_dialog.h"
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
    QMenu* menu = parent->addMenu(Text::tr("&Export"));
    Exporter& exporter = shell.exporter;
    ActionSet& actions = shell.actions;
    actions.add(menu, "exportPage", Text::tr("Export Web Page…"),
                [&] { runWebPageDialog(&shell.window, shell.workspace, shell.boardList.selectedBoards()); });
    actions.add(menu, "exportWorksheet", Text::tr("Export Worksheet…"),
                [&] { runWorksheetDialog(&shell.window, shell.workspace, shell.boardList.selectedBoards()); });
    actions
        .add(menu, "exportPicture", Text::tr("Export Picture or GIF…"),
             [&] { runPictureDialog(&shell.window, shell.workspace); })
        .keys("Ctrl+P");
    menu->addSeparator();
    actions.add(menu, "exportInput", Text::tr("Export Judge Input…"), [&] { exporter.exportInput(); })
        .keys("Ctrl+E")
        .icon(icon("export"));
    actions.add(menu, "exportOutput", Text::tr("Export Expected Output…"), [&] { exporter.exportOutput(); });
    actions.add(menu, "exportAll", Text::tr("Export All Boards with Their Output…"), [&] { exporter.exportAll(); })
        .keys("Ctrl+Shift+E");
    actions.add(menu, "exportSokoban", Text::tr("Export Sokoban Text…"), [&] { exporter.exportSokoban(); });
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
                     shell.files.startDocument(*board);
             })
        .keys(QKeySequence::New);
    actions.add(menu, "open", Text::tr("&Open…"), [&] { files.chooseAndOpen(); })
        .keys(QKeySequence::Open)
        .icon(icon("open"));
    addRecentMenu(shell, menu);
    menu->addSeparator();
    actions.add(menu, "save", Text::tr("&Save"), [&] { files.save(); }).keys(QKeySequence::Save).icon(icon("save"));
    actions.add(menu, "saveAs", Text::tr("Save &As…"), [&] { files.saveAs(); }).keys("Ctrl+Shift+S");
    addExportMenu(shell, menu);
    menu->addSeparator();
    // Once this command has returned, because closing its window destroys it.
    actions.add(menu, "quit", Text::tr("&Quit"), [] { QTimer::singleShot(0, qApp, QApplication::closeAllWindows); })
        .keys("Ctrl+Q");
}

} // namespace tiltbox::gui
