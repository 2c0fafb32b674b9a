#include "gui/model/document/examples.h"
#include "gui/puzzles/names.h"
#include "gui/window/menus/menus.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

void addExamplesMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("E&xamples"));
    std::map<PuzzleKind, QMenu*> submenus;
    for (const Puzzle* puzzle : allPuzzles())
        submenus[puzzle->kind()] = menu->addMenu(puzzleName(puzzle->kind()));
    int number = 0;
    for (const Level& example : examples().levels) {
        shell.actions.add(submenus[example.board.kind()], QStringLiteral("example%1").arg(++number),
                          example.details.title, [&shell, example] { shell.importer.showExample(example); });
    }
}

} // namespace tiltbox::gui
