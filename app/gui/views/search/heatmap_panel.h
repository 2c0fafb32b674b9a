// The choice of heatmap, its legend, and the states behind an inspected cell.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

#include <QListWidget>

namespace tiltbox::gui {

class HeatmapPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeatmapPanel(Workspace& workspace);

private:
    void refresh();
    void refreshStates();

    Workspace& m_workspace;
    QComboBox* m_mode;
    QComboBox* m_piece;
    QLabel* m_note = makeNote({}, Tone::Muted, "heatNote");
    QPushButton* m_cancel;
    QLabel* m_statesTitle = makeNote({}, Tone::Plain, "statesTitle");
    QListWidget* m_states = new QListWidget;
};

} // namespace tiltbox::gui
