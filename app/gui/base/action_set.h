// The window's commands by id. Each says when it is enabled or checked, and `refresh` asks them all again.
#pragma once

#include <QAction>
#include <QHash>

#include <functional>

class QMenu;

namespace tiltbox::gui {

class ActionSet : public QObject {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;

    /// Goes on to describe the action that was just added.
    class Builder {
    public:
        Builder(ActionSet& set, QAction* action) : m_set(set), m_action(action) {}
        /// In portable text, such as "Ctrl+Y; Ctrl+Shift+Z".
        Builder& keys(const char* shortcuts);
        Builder& keys(QKeySequence::StandardKey standard, const char* others = "");
        Builder& icon(const QIcon& icon);
        /// The words on a button, if they are not the menu's.
        Builder& label(const QString& text);
        Builder& enabledWhen(Condition condition);
        Builder& checkedWhen(Condition condition);
        Builder& updatedBy(std::function<void(QAction&)> update);

    private:
        ActionSet& m_set;
        QAction* m_action;
    };

    explicit ActionSet(QWidget& window) : m_window(window) {}

    /// With an `owner`, its keys work only while that widget is in sight.
    Builder add(QMenu* menu, const QString& id, const QString& text, const std::function<void()>& perform,
                QWidget* owner = nullptr);
    /// A submenu, whose action a button can show too.
    QMenu* addMenu(QMenu* parent, const QString& id, const QString& text);
    QAction* operator[](const QString& id) const { return m_actions.value(id); }
    void refresh();

signals:
    void aboutToPerform();

private:
    QWidget& m_window;
    QHash<QString, QAction*> m_actions;
    std::vector<std::function<void()>> m_updates;
};

/// Sets the tool tip to the action's name and its key.
void updateToolTip(QAction& action);
/// The name as it reads outside a menu.
QString plainName(const QAction& action);

} // namespace tiltbox::gui
