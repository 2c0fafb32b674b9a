// The field for somebody's own path, and where that path goes wrong.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"
#include "gui/views/common/move_strip.h"

#include <QLineEdit>

namespace tiltbox::gui {

class PathPanel : public QWidget {
    Q_OBJECT

public:
    explicit PathPanel(Workspace& workspace);

private:
    void refresh();
    void showFinding(const PlayedPath& played, const PathComparison& comparison);

    Workspace& m_workspace;
    QLabel* m_verdict = makeNote({}, Tone::Bad, "verdict");
    QLineEdit* m_field = new QLineEdit;
    MoveStrip* m_moves;
    QLabel* m_finding = makeNote({}, Tone::Muted, "pathFinding");
};

} // namespace tiltbox::gui
