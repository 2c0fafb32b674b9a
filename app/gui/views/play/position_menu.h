// What can be done with the position of a game, and with its moves.
#pragma once

#include "gui/views/common/tab.h"

namespace tiltbox::gui {

/// It is the menu of the action "position".
void addPositionMenu(const Tab::Context& context);

} // namespace tiltbox::gui
