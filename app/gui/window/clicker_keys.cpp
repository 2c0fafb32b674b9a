#include "gui/window/clicker_keys.h"

#include <QApplication>
#include <QKeyEvent>

namespace tiltbox::gui {

ClickerKeys::ClickerKeys(Workspace& workspace, TabStack& tabs) : QObject(&tabs), m_workspace(workspace), m_tabs(tabs) {
    qApp->installEventFilter(this);
}

ClickerKeys::Command ClickerKeys::commandOf(const QKeyEvent& key) const {
    const Tab& tab = m_tabs.current();
    if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier || tab.takesKey(key) || !tab.isOfOpenBoard())
        return nullptr;
    // On a board with no scene, these two step its timeline as always.
    const bool hasScene = m_workspace.lecture.scene().has_value();
    switch (key.key()) {
    case Qt::Key_PageDown:
    case Qt::Key_Down: return &Lecture::goOn;
    case Qt::Key_PageUp:
    case Qt::Key_Up: return &Lecture::goBack;
    case Qt::Key_Right: return hasScene ? &Lecture::stepOn : nullptr;
    case Qt::Key_Left: return hasScene ? &Lecture::stepBack : nullptr;
    // A clicker's "start" button, which would otherwise solve the board and give the answer away.
    case Qt::Key_F5: return hasScene || m_workspace.tab() != TabId::Design ? &Lecture::showQuestion : nullptr;
    default: return nullptr;
    }
}

bool ClickerKeys::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !m_workspace.isPresenting())
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    const Command command =
        widget && widget->window() == m_tabs.window() ? commandOf(*static_cast<QKeyEvent*>(event)) : nullptr;
    if (!command)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        (m_workspace.lecture.*command)();
    return true;
}

} // namespace tiltbox::gui
