// Exporting pictures, with a preview of what will be on them.
#pragma once

#include "gui/model/workspace.h"

class QWidget;

namespace tiltbox::gui {

void runPictureDialog(QWidget* parent, Workspace& workspace);

} // namespace tiltbox::gui
