// The line at the bottom: the board's size, what is pointed at in words, passing messages and the zoom.
#pragma once

#include "gui/base/action_set.h"
#include "gui/window/tab_stack.h"

#include <QStatusBar>

namespace tiltbox::gui {

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, const TabStack& tabs, const ActionSet& actions);
};

} // namespace tiltbox::gui
