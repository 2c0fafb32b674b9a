// Decides who gets a key before the window's shortcuts do: the cell cursor and play-testing take the arrow keys
// over, and a focused control keeps the keys that it is worked with.
#pragma once

#include "gui/model/workspace.h"

class QKeyEvent;

namespace tiltbox::gui {

class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(Workspace& workspace, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool modeTakes(const QKeyEvent& key) const;
    void pressInCursorMode(const QKeyEvent& key);

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace tiltbox::gui
