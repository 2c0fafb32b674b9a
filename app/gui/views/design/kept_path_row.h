// The list of the paths that are kept with the open board. It is hidden while there are none.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

namespace tiltbox::gui {

class KeptPathRow : public QWidget {
    Q_OBJECT

public:
    explicit KeptPathRow(Workspace& workspace);

private:
    void refresh();
    /// The path that was picked, while it is in the field; or else one that has the moves in the field; or -1.
    int chosenIndex() const;
    void renameChosen();

    Workspace& m_workspace;
    std::optional<KeptPath> m_picked;
    QString m_textOfPicked;
    QComboBox* m_list = makeComboBox(tr("Kept paths"), "keptPaths");
    QAction* m_rename = new QAction(tr("Rename Path…"), this);
    QAction* m_remove = new QAction(tr("Remove Path"), this);
};

} // namespace tiltbox::gui
