#include "board/transform.h"
#include "gui/base/task.h"
#include "gui/model/difficulty/difficulty_order.h"
#include "gui/puzzles/names.h"
#include "gui/views/design/design_commands.h"
#include "gui/views/design/details_dialog.h"
#include "gui/views/design/size_dialog.h"
#include "gui/window/menus/menus.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

/// An untouched board of the other puzzle is replaced, so that a change of mind leaves no litter.
void addBlankBoard(const Shell& shell, const Puzzle& puzzle) {
    Document& document = shell.workspace.document;
    const Board& board = document.board();
    if (board.kind() != puzzle.kind() && board == puzzleOf(board).blankBoard(board.rows(), board.columns()))
        document.editBoard(puzzle.blankBoard(board.rows(), board.columns()), Text::tr("Switch Puzzle"));
    else
        shell.importer.addLevels({{puzzle.blankBoard(8, 8)}}, Text::tr("Add Board"));
}

/// For the Design tab's button.
void addNewBoardChoice(const Shell& shell) {
    QMenu* choices = shell.actions.addMenu(nullptr, "newBoard", Text::tr("New Board"));
    for (const Puzzle* puzzle : allPuzzles())
        shell.actions.add(choices, puzzle->id(), puzzleName(puzzle->kind()),
                          [&shell, puzzle] { addBlankBoard(shell, *puzzle); });
    choices->addSeparator();
    shell.actions.add(choices, "otherSize", Text::tr("Another Size…"),
                      [&shell] { shell.actions["addBoard"]->trigger(); });
}

void addListActions(const Shell& shell, QMenu* menu) {
    ActionSet& actions = shell.actions;
    Document& document = shell.workspace.document;
    BoardList& list = shell.boardList;
    actions
        .add(menu, "addBoard", Text::tr("&Add Board…"),
             [&] {
                 if (const std::optional<Board> board = askForNewBoard(&shell.window, document.board().kind()))
                     shell.importer.addLevels({{*board}}, Text::tr("Add Board"));
             })
        .keys("Ctrl+Shift+N")
        .icon(icon("add"));
    actions
        .add(menu, "duplicateBoard", Text::tr("&Duplicate"),
             [&] {
                 std::vector<Level> copies;
                 for (const int index : list.selectedBoards())
                     copies.push_back(document.level(index));
                 shell.importer.addLevels(std::move(copies), Text::tr("Duplicate Boards"));
             })
        .keys("Ctrl+D");
    actions
        .add(menu, "editNotes", Text::tr("Title, Author and N&otes…"),
             [&] { runDetailsDialog(&shell.window, document); })
        .keys("Ctrl+I");
    actions.add(menu, "deleteBoard", Text::tr("De&lete Board"), [&] { document.removeLevels(list.selectedBoards()); })
        .keys("Ctrl+Del")
        .enabledWhen([&shell] { return shell.tab().isOfOpenBoard(); })
        .icon(icon("trash"));

    QMenu* order = menu->addMenu(Text::tr("List"));
    actions
        .add(order, "renameBoard", Text::tr("Re&name"),
             [&] {
                 if (!shell.tab().isOfOpenBoard())
                     shell.workspace.openTab(TabId::Design);
                 shell.workspace.setShowsBoardList(true);
                 list.renameCurrent();
             })
        .keys("F2");
    actions
        .add(order, "previousBoard", Text::tr("Previous Board"),
             [&] { document.setCurrentIndex(document.currentIndex() - 1); })
        .keys("PgUp");
    actions
        .add(order, "nextBoard", Text::tr("Next Board"), [&] { document.setCurrentIndex(document.currentIndex() + 1); })
        .keys("PgDown");
    actions
        .add(order, "moveUp", Text::tr("Move Board Up"),
             [&] { document.moveLevels({document.currentIndex()}, document.currentIndex() - 1); })
        .keys("Ctrl+PgUp");
    actions
        .add(order, "moveDown", Text::tr("Move Board Down"),
             [&] { document.moveLevels({document.currentIndex()}, document.currentIndex() + 2); })
        .keys("Ctrl+PgDown");
    actions.add(order, "sortBoards", Text::tr("Sort by Difficulty"), [&] {
        const auto sort = sortingByDifficulty(document, shell.workspace.solver);
        DifficultyOrder sorted;
        if (!runTask(&shell.window, Text::tr("Rating the boards"),
                     [&](const CancelCheck& cancelled) { sorted = sort(cancelled); }))
            return;
        shell.workspace.answers.addRatings(sorted.ratings);
        document.reorder(sorted.indexes, Text::tr("Sort by Difficulty"));
    });
    for (const char* id :
         {"addBoard", "duplicateBoard", "renameBoard", "editNotes", "moveUp", "moveDown", "sortBoards", "deleteBoard"})
        list.addAction(actions[id]);
}

void addShapeActions(const Shell& shell, QMenu* menu) {
    Document& document = shell.workspace.document;
    Editor& editor = shell.workspace.editor;
    QMenu* size = menu->addMenu(Text::tr("Size"));
    shell.actions
        .add(size, "resize", Text::tr("&Resize…"),
             [&] {
                 if (const std::optional<Area> area = askForNewSize(&shell.window, document.board()))
                     document.editBoard(resized(document.board(), *area), Text::tr("Resize"));
             })
        .keys("Ctrl+R")
        .enabledWhen(shell.canPaint());

    const auto addAtCursor = [&](const char* id, const QString& name, const char* key,
                                 Board (*change)(const Board&, int), int Position::* line) {
        shell.actions
            .add(size, id, name,
                 [&, name, change, line] {
                     document.editBoard(change(document.board(), shell.pointedCell().*line), name);
                 })
            .keys(key)
            .enabledWhen(shell.canPaint());
    };
    addAtCursor("insertRow", Text::tr("Insert Row"), "Ctrl+Down", withRowInserted, &Position::row);
    addAtCursor("deleteRow", Text::tr("Delete Row"), "Ctrl+Up", withoutRow, &Position::row);
    addAtCursor("insertColumn", Text::tr("Insert Column"), "Ctrl+Right", withColumnInserted, &Position::column);
    addAtCursor("deleteColumn", Text::tr("Delete Column"), "Ctrl+Left", withoutColumn, &Position::column);

    const auto addWhole = [&](const char* id, const QString& name, const char* key, Board (*change)(const Board&)) {
        shell.actions.add(size, id, name, [&, name, change] { document.editBoard(change(document.board()), name); })
            .keys(key)
            .enabledWhen(shell.canPaint());
    };
    addWhole("trim", Text::tr("Trim"), "Ctrl+T", trimmed);
    addWhole("addBorder", Text::tr("Add Border"), "Ctrl+B", bordered);
    QMenu* turns = menu->addMenu(Text::tr("Rotate and Mirror"));
    const auto addTurn = [&](const char* id, const QString& name, const char* key, Board (*change)(const Board&)) {
        shell.actions.add(turns, id, name, [&, name, change] { editor.transform(change, name); })
            .keys(key)
            .enabledWhen(shell.canPaint());
    };
    addTurn("rotateRight", Text::tr("Rotate Right"), "]", rotatedClockwise);
    addTurn("rotateLeft", Text::tr("Rotate Left"), "[", rotatedAnticlockwise);
    addTurn("mirrorAcross", Text::tr("Mirror Left to Right"), "X", mirroredLeftRight);
    addTurn("mirrorUpright", Text::tr("Mirror Top to Bottom"), "Y", mirroredTopBottom);
}

} // namespace

void addBoardMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("&Board"));
    Workspace& workspace = shell.workspace;
    addListActions(shell, menu);
    menu->addSeparator();
    addShapeActions(shell, menu);
    menu->addSeparator();
    shell.actions
        .add(menu, "generate", Text::tr("&Generate…"),
             [&] {
                 shell.importer.addLevels(runGenerateDialog(&shell.window, workspace.document.board().kind()),
                                          Text::tr("Generate Boards"));
             })
        .keys("Ctrl+G");
    const auto addForAnswer = [&](const char* id, const QString& name, const char* key,
                                  void (*run)(QWidget*, Workspace&)) {
        const auto isKnown = [&workspace] {
            return workspace.solver.current() && workspace.solver.current()->isKnown();
        };
        shell.actions
            .add(menu, id, name,
                 [&, run, isKnown] {
                     if (isKnown())
                         run(&shell.window, workspace);
                 })
            .keys(key)
            .enabledWhen(isKnown);
    };
    addForAnswer("makeHarder", Text::tr("Make &Harder…"), "Ctrl+H", runMakeHarderDialog);
    addForAnswer("tidy", Text::tr("&Tidy"), "Ctrl+Shift+T", tidyOpenBoard);
    addNewBoardChoice(shell);
}

} // namespace tiltbox::gui
