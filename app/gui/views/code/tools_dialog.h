// Shows which compiler or interpreter each language gets, and lets the user point to another.
#pragma once

#include "gui/base/preferences.h"

class QWidget;

namespace tiltbox::gui {

/// False if it is cancelled.
bool askForTools(QWidget* parent, Preferences& preferences);

} // namespace tiltbox::gui
