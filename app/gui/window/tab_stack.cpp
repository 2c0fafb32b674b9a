#include "gui/window/tab_stack.h"

#include "gui/views/code/code_tab.h"
#include "gui/views/design/design_tab.h"
#include "gui/views/play/play_tab.h"
#include "gui/views/search/search_tab.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace tiltbox::gui {
namespace {

bool takesTyping(const QWidget* control) {
    const auto* text = qobject_cast<const QPlainTextEdit*>(control);
    return qobject_cast<const QLineEdit*>(control) || (text && !text->isReadOnly()) ||
           qobject_cast<const QAbstractSpinBox*>(control) || control->inherits("QMenuBar");
}

bool controlKeeps(const QWidget* control, const QKeyEvent& key) {
    if (qobject_cast<const QAbstractButton*>(control) || qobject_cast<const QComboBox*>(control))
        return key.key() == Qt::Key_Space;
    if (qobject_cast<const QPlainTextEdit*>(control))
        return key.matches(QKeySequence::Copy) || key.matches(QKeySequence::SelectAll);
    return qobject_cast<const QAbstractItemView*>(control) &&
           (key.matches(QKeySequence::SelectAll) || key.key() == Qt::Key_Up || key.key() == Qt::Key_Down);
}

} // namespace

std::array<TabStack::Card, 4> TabStack::cards() {
    return {{{TabId::Design, "design", tr("Design"), "Ctrl+1"},
             {TabId::Search, "search", tr("Search"), "Ctrl+2"},
             {TabId::Play, "playTest", tr("Play"), "Ctrl+3; F6; P"},
             {TabId::Code, "code", tr("Code"), "Ctrl+4; F9"}}};
}

TabStack::TabStack(Workspace& workspace) : m_workspace(workspace) {
    m_topBar->setObjectName("topBar");
    m_topBar->setAccessibleName(tr("Tabs"));
    m_topBar->setFocusPolicy(Qt::ClickFocus);
}

void TabStack::addTabs(const Tab::Context& context) {
    m_tabs = {new DesignTab(context), new SearchTab(context), new PlayTab(context), new CodeTab(context)};
    QHBoxLayout* row = makeRow({}, 4);
    row->setContentsMargins(12, 6, 12, 8);
    for (const Card& card : cards()) {
        QToolButton* button = makeToolButton(context.actions[card.action], Qt::ToolButtonTextOnly);
        button->setProperty("tab", true);
        tab(card.id).setAccessibleName(card.name);
        row->addWidget(button);
    }
    row->addStretch();
    for (Tab* each : m_tabs) {
        addWidget(each);
        row->addWidget(&each->buttons());
        connect(each, &Tab::viewChanged, this, &TabStack::viewChanged);
    }
    m_topBar->setLayout(row);
    connect(&m_workspace, &Workspace::tabOpened, this, &TabStack::openCurrent);
    qApp->installEventFilter(this);
    openCurrent();
}

void TabStack::openCurrent() {
    for (Tab* each : m_tabs) {
        each->buttons().setVisible(each == &current());
        if (each != &current())
            each->setOpen(false);
    }
    setCurrentWidget(&current());
    m_topBar->setFocusProxy(&current());
    current().setOpen(true);
    current().setFocus();
}

bool TabStack::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != window())
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    if (takesTyping(widget)) {
        // Qt leaves these to the shortcuts, where they would delete a board or one of its rows.
        const bool editsText = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace || arrowOf(key);
        if (type == QEvent::ShortcutOverride && editsText)
            event->accept();
        return type == QEvent::ShortcutOverride && editsText;
    }
    const bool isPlain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool isTaken =
        isPlain && current().takesKey(key) && (key.key() != Qt::Key_Space || !controlKeeps(widget, key));
    if (type == QEvent::ShortcutOverride && (isTaken || controlKeeps(widget, key))) {
        event->accept();
        return true;
    }
    // Letting go of Shift ends a drag of the cell cursor.
    if (type == QEvent::KeyRelease && key.key() == Qt::Key_Shift && m_workspace.editor.showsCursor())
        m_workspace.editor.release();
    if (type == QEvent::KeyPress && isTaken)
        current().pressKey(key);
    return type == QEvent::KeyPress && isTaken;
}

} // namespace tiltbox::gui
