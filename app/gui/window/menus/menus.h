// The menus, one source file each. A menu says what its commands are; the work is done elsewhere.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/words.h"
#include "gui/render/icons.h"
#include "gui/transfer/document_files.h"
#include "gui/transfer/exporter.h"
#include "gui/views/common/board_list.h"
#include "gui/window/tab_stack.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>

namespace tiltbox::gui {

/// What commands act on. It lives as long as the window.
struct Shell {
    Workspace& workspace;
    QMainWindow& window;
    ActionSet& actions;
    Importer& importer;
    DocumentFiles& files;
    Exporter& exporter;
    TabStack& tabs;
    BoardList& boardList;

    QMenu* addMenu(const QString& title) const { return window.menuBar()->addMenu(title); }
    Tab& tab() const { return tabs.current(); }
    /// For the commands that change the open board: they work only where that can be seen.
    ActionSet::Condition canPaint() const {
        return [this] { return tab().editorView() != nullptr; };
    }
    /// The cell under the pointer, or else the one that was last clicked.
    Position pointedCell() const {
        const EditorView* view = tab().editorView();
        return workspace.document.board().area().clamped(
            (view ? view->pointedCell() : std::nullopt).value_or(workspace.editor.cursor()));
    }
};

void addFileMenu(const Shell& shell);
void addEditMenu(const Shell& shell);
void addBoardMenu(const Shell& shell);
void addSolveMenu(const Shell& shell);
void addJudgeMenu(const Shell& shell);
void addViewMenu(const Shell& shell);
void addExamplesMenu(const Shell& shell);
void addHelpMenu(const Shell& shell);

} // namespace tiltbox::gui
