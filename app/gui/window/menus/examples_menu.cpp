#include "gui/model/document/examples.h"
#include "gui/model/lecture/example_lecture.h"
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
    menu->addSeparator();
    shell.actions.add(menu, "lecture", Text::tr("A Lecture: From a Maze to A*"), [&shell] {
        shell.files.startDocument(exampleLecture());
        shell.workspace.lecture.openScene();
    });
}

} // namespace tiltbox::gui
