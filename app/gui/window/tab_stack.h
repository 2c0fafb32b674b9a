// The four tabs, and the bar above them with their names and the open one's buttons.
#pragma once

#include "gui/views/common/tab.h"

#include <QStackedWidget>

namespace tiltbox::gui {

class TabStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit TabStack(Workspace& workspace);

    /// Once the menus have made the actions that the tabs' buttons need.
    void addTabs(const Tab::Context& context);
    /// The window puts it above the list of boards too.
    QWidget& topBar() const { return *m_topBar; }

    Tab& current() const { return tab(m_workspace.tab()); }
    Tab& tab(TabId id) const { return *m_tabs[static_cast<std::size_t>(id)]; }

    /// Each tab's name, and the id and keys of the action that opens it.
    struct Card {
        TabId id;
        const char* action;
        QString name;
        const char* keys;
    };
    static std::array<Card, 4> cards();

signals:
    /// What is pointed at, or the zoom, has changed.
    void viewChanged();

protected:
    /// Gives the open tab the keys that it takes, and lets a focused control keep those that it is worked with.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openCurrent();

    Workspace& m_workspace;
    QFrame* m_topBar = new QFrame;
    std::array<Tab*, 4> m_tabs{};
};

} // namespace tiltbox::gui
