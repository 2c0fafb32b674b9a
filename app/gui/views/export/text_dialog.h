// Copying or saving boards as text, in any of the formats, with a preview.
#pragma once

#include "gui/transfer/exporter.h"

namespace tiltbox::gui {

void runTextDialog(QWidget* parent, Workspace& workspace, Exporter& exporter);

} // namespace tiltbox::gui
