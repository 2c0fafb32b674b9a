// The line at the bottom: the board's size, what is pointed at in words, passing messages and the zoom.
#pragma once

#include "gui/base/action_set.h"
#include "gui/views/search/stage.h"

#include <QStatusBar>

namespace tiltbox::gui {

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, const Stage& stage, const ActionSet& actions);
};

} // namespace tiltbox::gui
