// The column beside the board. Which panels it shows depends on the mode.
#pragma once

#include "gui/base/action_set.h"
#include "gui/transfer/importer.h"

#include <QScrollArea>

namespace tiltbox::gui {

class Sidebar : public QScrollArea {
    Q_OBJECT

public:
    Sidebar(Workspace& workspace, Importer& importer, const ActionSet& actions);
};

} // namespace tiltbox::gui
