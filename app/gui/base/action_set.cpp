#include "gui/base/action_set.h"

#include <QMenu>
#include <QRegularExpression>

namespace tiltbox::gui {

QString plainName(const QAction& action) {
    static const QRegularExpression decoration(QStringLiteral(R"(\(&.\)|&|…)"));
    return action.text().remove(decoration);
}

void updateToolTip(QAction& action) {
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(plainName(action) + (key.isEmpty() ? QString() : "  (" + key + ")"));
}

ActionSet::Builder& ActionSet::Builder::keys(const char* shortcuts) {
    return keys(QKeySequence::UnknownKey, shortcuts);
}

ActionSet::Builder& ActionSet::Builder::keys(QKeySequence::StandardKey standard, const char* others) {
    QList<QKeySequence> sequences = QKeySequence::keyBindings(standard).mid(0, 1);
    for (const QKeySequence& other : QKeySequence::listFromString(others))
        if (!other.isEmpty() && !sequences.contains(other))
            sequences << other;
    m_action->setShortcuts(sequences);
    updateToolTip(*m_action);
    return *this;
}

ActionSet::Builder& ActionSet::Builder::icon(const QIcon& icon) {
    m_action->setIcon(icon);
    return *this;
}

ActionSet::Builder& ActionSet::Builder::label(const QString& text) {
    m_action->setIconText(text);
    return *this;
}

ActionSet::Builder& ActionSet::Builder::enabledWhen(Condition condition) {
    return updatedBy([condition = std::move(condition)](QAction& action) { action.setEnabled(condition()); });
}

ActionSet::Builder& ActionSet::Builder::checkedWhen(Condition condition) {
    m_action->setCheckable(true);
    return updatedBy([condition = std::move(condition)](QAction& action) { action.setChecked(condition()); });
}

ActionSet::Builder& ActionSet::Builder::updatedBy(std::function<void(QAction&)> update) {
    m_set.m_updates.emplace_back([action = m_action, update = std::move(update)] { update(*action); });
    return *this;
}

ActionSet::Builder ActionSet::add(QMenu* menu, const QString& id, const QString& text,
                                  const std::function<void()>& perform, QWidget* owner) {
    auto* action = new QAction(text, &m_window);
    action->setObjectName(id);
    action->setIconVisibleInMenu(false);
    updateToolTip(*action);
    connect(action, &QAction::triggered, this, [this, perform] {
        emit aboutToPerform();
        perform();
        // A checkable action has toggled itself, whether or not anything changed.
        refresh();
    });
    if (menu)
        menu->addAction(action);
    // On the window too, so that its key works while the menu bar is hidden.
    (owner ? owner : &m_window)->addAction(action);
    m_actions.insert(id, action);
    return {*this, action};
}

QMenu* ActionSet::addMenu(QMenu* parent, const QString& id, const QString& text) {
    auto* menu = new QMenu(text, &m_window);
    menu->menuAction()->setObjectName(id);
    menu->menuAction()->setIconText(plainName(*menu->menuAction()));
    if (parent)
        parent->addMenu(menu);
    m_actions.insert(id, menu->menuAction());
    return menu;
}

void ActionSet::refresh() {
    for (const std::function<void()>& update : m_updates)
        update();
}

} // namespace tiltbox::gui
