#include "gui/puzzles/names.h"
#include "gui/window/menus/menus.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tiltbox::gui {
namespace {

void addHistoryActions(const Shell& shell, QMenu* menu) {
    QUndoStack& history = shell.workspace.document.history();
    shell.actions
        .add(menu, "undo", Text::tr("&Undo"),
             [&] { shell.tab().ownUndo() ? shell.tab().ownUndo()->trigger() : history.undo(); })
        .keys(QKeySequence::Undo)
        .updatedBy([&](QAction& action) {
            const bool undoesEdit = history.canUndo() && !shell.tab().ownUndo();
            action.setEnabled(undoesEdit || shell.tab().ownUndo());
            action.setText(undoesEdit ? Text::tr("&Undo %1").arg(history.undoText()) : Text::tr("&Undo"));
        });
    shell.actions
        .add(menu, "redo", Text::tr("&Redo"),
             [&] { shell.tab().ownRedo() ? shell.tab().ownRedo()->trigger() : history.redo(); })
        .keys("Ctrl+Shift+Z; Ctrl+Y")
        .updatedBy([&](QAction& action) {
            const bool redoesEdit = history.canRedo() && !shell.tab().ownRedo();
            action.setEnabled(redoesEdit || shell.tab().ownRedo());
            action.setText(redoesEdit ? Text::tr("&Redo %1").arg(history.redoText()) : Text::tr("&Redo"));
        });
}

/// The usual three. The dialogs of File > Export copy any format.
void addCopyAsMenu(const Shell& shell, QMenu* parent) {
    QMenu* menu = parent->addMenu(Text::tr("Copy &As"));
    const auto addText = [&](const char* id, const QString& name, TextExport::Format format) {
        return shell.actions
            .add(menu, id, name, [&shell, format] { shell.exporter.copy({shell.workspace, format, false}); })
            .enabledWhen([&shell, format] { return TextExport::suitsOpenBoard(shell.workspace, format); });
    };
    addText("copyInput", Text::tr("Judge Input"), TextExport::JudgeInput).keys("Ctrl+Shift+C");
    addText("copyPath", Text::tr("Solution"), TextExport::Solution);
    shell.actions
        .add(menu, "copyPicture", Text::tr("Picture"),
             [&shell] {
                 shell.tab().timeline().standStill();
                 copyPicture(shell.workspace, shell.tab().picture(), false);
             })
        .keys("Ctrl+Shift+P");
}

void addClipboardActions(const Shell& shell, QMenu* menu) {
    ActionSet& actions = shell.actions;
    Editor& editor = shell.workspace.editor;
    const auto hasSelection = [&] { return editor.selection() && shell.tab().editorView(); };
    actions
        .add(menu, "cut", Text::tr("Cu&t"),
             [&] {
                 shell.exporter.copySelection();
                 editor.deleteSelection(Text::tr("Cut Cells"));
             })
        .keys(QKeySequence::Cut)
        .enabledWhen(hasSelection);
    actions.add(menu, "copy", Text::tr("&Copy"), [&shell] { shell.exporter.copySelection(); }).keys(QKeySequence::Copy);
    addCopyAsMenu(shell, menu);
    actions
        .add(menu, "paste", Text::tr("&Paste"),
             [&] {
                 const QMimeData* data = QGuiApplication::clipboard()->mimeData();
                 if (!shell.tab().isOfOpenBoard() ||
                     (data && data->hasFormat(kCellsMimeType) && !shell.tab().editorView()))
                     shell.workspace.openTab(TabId::Design);
                 editor.setCursor(shell.pointedCell());
                 shell.importer.paste(data);
             })
        .keys(QKeySequence::Paste);
    actions
        .add(menu, "delete", Text::tr("&Delete"),
             [&, hasSelection] {
                 if (hasSelection())
                     editor.deleteSelection(Text::tr("Delete Cells"));
                 else if (shell.boardList.hasFocus())
                     shell.workspace.document.removeLevels(shell.boardList.selectedBoards());
             })
        .keys(QKeySequence::Delete);
    actions
        .add(menu, "selectAll", Text::tr("Select A&ll"),
             [&] { editor.select(shell.workspace.document.board().area()); })
        .keys(QKeySequence::SelectAll)
        .enabledWhen(shell.canPaint());
}

void addPaletteMenu(const Shell& shell, QMenu* parent) {
    QMenu* menu = parent->addMenu(Text::tr("Piece"));
    Workspace& workspace = shell.workspace;
    for (int index = 0; index <= Editor::kEraser; ++index) {
        const QString number = QString::number(index + 1);
        const auto followPuzzle = [&workspace, index](QAction& action) {
            const std::span<const Piece> pieces = puzzleOf(workspace.document.board()).pieces();
            const QString name = index == Editor::kEraser ? Text::tr("Erase") : pieceName(pieces[index]);
            if (action.text() == name)
                return;
            action.setText(name);

            action.setIcon(index == Editor::kEraser ? icon("eraser") : pieceIcon(pieces[index]));
            updateToolTip(action);
        };
        shell.actions.add(menu, "piece" + number, {}, [&workspace, index] { workspace.editor.setPaletteIndex(index); })
            .keys(qPrintable(index == Editor::kEraser ? number + "; E" : number))
            .checkedWhen([&workspace, index] { return workspace.editor.paletteIndex() == index; })
            .enabledWhen(shell.canPaint())
            .updatedBy(followPuzzle);
    }
}

void addToolMenu(const Shell& shell, QMenu* parent) {
    QMenu* menu = parent->addMenu(Text::tr("Tool"));
    Editor& editor = shell.workspace.editor;
    for (const std::unique_ptr<Tool>& tool : editor.tools()) {
        const Tool::Card card = tool->card();
        const auto choose = [&shell, &editor, &tool] {
            editor.setTool(*tool);
            emit shell.workspace.notice(tool->card().hint);
        };
        shell.actions.add(menu, card.id, card.name, choose)
            .keys(card.key)
            .enabledWhen(shell.canPaint())
            .checkedWhen([&] { return &editor.tool() == tool.get(); });
    }
    menu->addSeparator();
    const auto toggleCursor = [&] {
        editor.setShowsCursor(!editor.showsCursor());
        if (editor.showsCursor())
            emit shell.workspace.remarked(
                Text::tr("Arrows move the cursor, Space paints, Delete erases, and Shift+arrows drag. Esc ends it."));
    };
    shell.actions.add(menu, "cursor", Text::tr("Paint with the Keyboard"), toggleCursor)
        .keys("C")
        .enabledWhen(shell.canPaint())
        .checkedWhen([&] { return editor.showsCursor(); });

    // The palette's button, which has the name of the chosen tool.
    shell.actions.add(nullptr, "tools", {}, [] {}).updatedBy([&editor](QAction& action) {
        action.setText(editor.tool().card().name);
        action.setToolTip(editor.tool().card().hint);
    });
    auto* choices = new QMenu(&shell.window);
    choices->addActions(menu->actions());
    shell.actions["tools"]->setMenu(choices);
}

} // namespace

void addEditMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Text::tr("&Edit"));
    addHistoryActions(shell, menu);
    menu->addSeparator();
    addClipboardActions(shell, menu);
    menu->addSeparator();
    addPaletteMenu(shell, menu);
    addToolMenu(shell, menu);
}

} // namespace tiltbox::gui
