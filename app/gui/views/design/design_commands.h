// Generate, Make Harder and Tidy. Each is one undo step.
#pragma once

#include "gui/model/workspace.h"

class QWidget;

namespace tiltbox::gui {

/// Empty if it is cancelled.
std::vector<Level> runGenerateDialog(QWidget* parent, PuzzleKind likelyPuzzle);
/// These two need the open board's answer.
void runMakeHarderDialog(QWidget* parent, Workspace& workspace);
void tidyOpenBoard(QWidget* parent, Workspace& workspace);

} // namespace tiltbox::gui
