// The queue of one of the lesson's searches, front first.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

#include <QListWidget>

namespace tiltbox::gui {

class QueueView : public QWidget {
    Q_OBJECT

public:
    QueueView(Workspace& workspace, int side);

private:
    void refresh();

    Workspace& m_workspace;
    int m_side;
    QLabel* m_title;
    QListWidget* m_list = new QListWidget;
};

} // namespace tiltbox::gui
