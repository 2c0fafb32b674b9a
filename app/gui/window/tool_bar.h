// The row of buttons at the top. In a narrow window they give up their words, never their place.
#pragma once

#include "gui/base/action_set.h"
#include "gui/model/workspace.h"

#include <QFrame>

class QToolButton;

namespace tiltbox::gui {

class ToolBar : public QFrame {
    Q_OBJECT

public:
    ToolBar(Workspace& workspace, const ActionSet& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitWords();

    /// The groups of buttons with words, the one that gives them up first at the front.
    std::array<QList<QToolButton*>, 4> m_wordyButtons;
    QString m_fittedFor;
};

} // namespace tiltbox::gui
