// The pieces to paint with. Upright, it also has the one button for all the tools.
#pragma once

#include "gui/base/action_set.h"

#include <QFrame>

namespace tiltbox::gui {

class Palette : public QFrame {
    Q_OBJECT

public:
    Palette(const ActionSet& actions, Qt::Orientation orientation);
};

} // namespace tiltbox::gui
