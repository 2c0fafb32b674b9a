// While presenting, the keys that a clicker sends go through the lecture. Most send Page Down and Page Up, and some
// send arrows.
#pragma once

#include "gui/window/tab_stack.h"

namespace tiltbox::gui {

class ClickerKeys : public QObject {
    Q_OBJECT

public:
    ClickerKeys(Workspace& workspace, TabStack& tabs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Command = void (Lecture::*)();

    /// Null for a key that keeps its usual meaning.
    Command commandOf(const QKeyEvent& key) const;

    Workspace& m_workspace;
    const TabStack& m_tabs;
};

} // namespace tiltbox::gui
