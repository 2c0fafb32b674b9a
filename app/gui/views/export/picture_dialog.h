// Exporting pictures, with a preview of what will be on them.
#pragma once

#include "gui/views/common/tab.h"

namespace tiltbox::gui {

void runPictureDialog(QWidget* parent, Workspace& workspace, Tab& tab);

} // namespace tiltbox::gui
