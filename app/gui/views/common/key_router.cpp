#include "gui/views/common/key_router.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tiltbox::gui {
namespace {

std::optional<Direction> arrowOf(const QKeyEvent& key) {
    constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const auto arrow = std::ranges::find(kArrows, key.key());
    return arrow == kArrows.end() ? std::nullopt : std::optional(kDirections[arrow - kArrows.begin()]);
}

bool controlKeeps(const QWidget* control, const QKeyEvent& key) {
    if (qobject_cast<const QAbstractButton*>(control) || qobject_cast<const QComboBox*>(control))
        return key.key() == Qt::Key_Space;
    if (qobject_cast<const QPlainTextEdit*>(control))
        return key.matches(QKeySequence::Copy) || key.matches(QKeySequence::SelectAll);
    return qobject_cast<const QAbstractItemView*>(control) && key.matches(QKeySequence::SelectAll);
}

} // namespace

KeyRouter::KeyRouter(Workspace& workspace, QWidget& window)
    : QObject(&window), m_workspace(workspace), m_window(window) {
    qApp->installEventFilter(this);
}

bool KeyRouter::modeTakes(const QKeyEvent& key) const {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool erases =
        key.key() == Qt::Key_Backspace || (key.key() == Qt::Key_Delete && !m_workspace.editor.selection());
    const bool clicks = key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (m_workspace.mode() == Workspace::Mode::Cursor)
        return arrowOf(key) || erases || clicks;
    return m_workspace.mode() == Workspace::Mode::PlayTest && (arrowOf(key) || erases);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    const auto* text = qobject_cast<const QPlainTextEdit*>(widget);
    if (!widget || widget->window() != &m_window || qobject_cast<const QLineEdit*>(widget) ||
        (text && !text->isReadOnly()) || qobject_cast<const QAbstractSpinBox*>(widget) || widget->inherits("QMenuBar"))
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isKept = controlKeeps(widget, key);
    const bool isTaken = !isKept && modeTakes(key);
    if (type == QEvent::ShortcutOverride && (isKept || isTaken)) {
        event->accept();
        return true;
    }
    if (type == QEvent::KeyRelease && key.key() == Qt::Key_Shift && m_workspace.mode() == Workspace::Mode::Cursor)
        m_workspace.editor.release();
    if (type != QEvent::KeyPress || !isTaken)
        return false;

    if (m_workspace.mode() == Workspace::Mode::Cursor)
        pressInCursorMode(key);
    else if (const std::optional<Direction> direction = arrowOf(key))
        m_workspace.playTest.move(*direction);
    else
        m_workspace.playTest.undo();
    return true;
}

// Space is a click and Delete a right click; an arrow with Shift drags.
void KeyRouter::pressInCursorMode(const QKeyEvent& key) {
    Editor& editor = m_workspace.editor;
    const std::optional<Direction> direction = arrowOf(key);
    const bool drags = direction && key.modifiers().testFlag(Qt::ShiftModifier);
    if (!drags)
        editor.release();
    if (!direction || (drags && !editor.isInGesture()))
        m_workspace.press(editor.cursor(), key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace);
    if (!direction) {
        editor.release();
        return;
    }
    editor.setCursor(editor.cursor().neighbour(*direction));
    editor.drag(editor.cursor());
}

} // namespace tiltbox::gui
