// The column beside the board. Which panels it shows depends on the mode.
#pragma once

#include "gui/actions/action_set.h"

#include <QScrollArea>

namespace tiltbox::gui {

class Sidebar : public QScrollArea {
    Q_OBJECT

public:
    Sidebar(Workspace& workspace, const ActionSet& actions);
};

} // namespace tiltbox::gui
