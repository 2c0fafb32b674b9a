// The menus, one source file each. A menu says what its commands are; the work is done elsewhere.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/words.h"
#include "gui/render/icons.h"
#include "gui/transfer/document_files.h"
#include "gui/transfer/exporter.h"
#include "gui/transfer/picture_exporter.h"
#include "gui/views/common/board_list.h"
#include "gui/views/search/stage.h"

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
    Stage& stage;
    BoardList& boardList;

    QMenu* addMenu(const QString& title) const { return window.menuBar()->addMenu(title); }
};

/// A checkable command that enters and leaves a mode.
ActionSet::Builder addModeAction(const Shell& shell, QMenu* menu, const char* id, const QString& text,
                                 Workspace::Mode mode);

void addFileMenu(const Shell& shell);
void addEditMenu(const Shell& shell);
void addBoardMenu(const Shell& shell);
void addSolveMenu(const Shell& shell);
void addJudgeMenu(const Shell& shell);
void addViewMenu(const Shell& shell);
void addExamplesMenu(const Shell& shell);
void addHelpMenu(const Shell& shell);

} // namespace tiltbox::gui
