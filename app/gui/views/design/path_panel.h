// The field for a path of the user's own, where that path goes wrong, and the paths that are kept with the board.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"
#include "gui/views/common/move_strip.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace tiltbox::gui {

class PathPanel : public QWidget {
    Q_OBJECT

public:
    explicit PathPanel(Workspace& workspace);

    void refresh();

private:
    void setUpField();
    void setUpKeptPaths();
    void refreshShortening();
    void refreshField();
    void refreshKeptPaths();
    /// -1 if none is.
    int chosenKeptPath() const { return m_kept->selectedItems().isEmpty() ? -1 : m_kept->currentIndex().row(); }
    void renameChosen();

    Workspace& m_workspace;
    PathCheck& m_check;
    QLineEdit* m_field = new QLineEdit;
    MoveStrip* m_moves;
    QLabel* m_finding = makeNote({}, Tone::Muted, "pathFinding");
    QTreeWidget* m_kept = new QTreeWidget;
    QLabel* m_shortening = makeNote({}, Tone::Plain, "shortening");
    QPushButton* m_shorten;
    QPushButton* m_rename;
    QPushButton* m_remove;
};

} // namespace tiltbox::gui
