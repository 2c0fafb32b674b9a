// Works the real window as a user does, with mouse and key events.
#pragma once

#include "gui/window/application.h"
#include "support/boards.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QTemporaryDir>

#include <deque>

namespace tiltbox::test {

class WindowDriver {
public:
    /// With the examples, and default settings.
    WindowDriver();
    explicit WindowDriver(const Board& board);
    ~WindowDriver();

    gui::Workspace& workspace() { return m_application->workspace(); }
    gui::Document& document() { return workspace().document; }
    gui::MainWindow& window() { return m_application->window(); }
    gui::Application& application() { return *m_application; }
    QString rows() { return rowsOf(document().board()); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    gui::Timeline& timeline() { return window().tab().timeline(); }
    /// The first board in sight, or the second; and what it shows once the views have caught up.
    gui::BoardView& boardView(int index = 0);
    const gui::Scene& scene(int index = 0);

    /// Each tab has a timeline and a panel of its own, so the open tab's comes first.
    template <typename Widget>
    Widget& child(const char* name) {
        auto* widget = window().tab().findChild<Widget*>(name);
        if (!widget)
            widget = window().findChild<Widget*>(name);
        if (!widget)
            qFatal("no widget named %s", name);
        return *widget;
    }
    /// Empty while the label is hidden.
    QString label(const char* name);

    bool shows(const char* name);
    /// A click with the mouse, which must be able to see it.
    void clickOn(const char* name);

    QPoint pointOf(Position cell, int view = 0);
    void pointAt(Position cell, int view = 0);
    void click(Position cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(const std::vector<Position>& cells, Qt::MouseButton button = Qt::LeftButton);
    void dragPoints(const std::vector<QPoint>& points, Qt::MouseButton button = Qt::LeftButton);
    /// Key sequences separated by spaces, such as "Ctrl+Z Right".
    void press(const QString& keys);
    void trigger(const char* action);
    /// Until no search is running and the views have caught up.
    void settle();

    /// Each of these handles the next modal dialog, in the order of the calls. Any other dialog fails the test.
    void onDialog(std::function<void(QDialog&)> handle);
    void chooseFile(const QString& path);
    /// Goes through the picture dialog and the file dialog.
    void exportPicture(const QString& subject, const QString& path);
    /// Copies or saves through the text dialog. The handlers that are waiting get the dialogs that follow it.
    void exportText(const QString& format, bool isOfAll, bool copies);
    /// Clicks the button with this text, and keeps the message in `lastMessage`.
    void answer(const QString& button);
    QString lastMessage;
    std::function<void(QDialog&)> onOtherDialog;

private:
    void handleDialog();

    QTemporaryDir m_folder;
    std::unique_ptr<gui::Application> m_application;
    std::deque<std::function<void(QDialog&)>> m_handlers;
    QTimer m_dialogTimer;
};

} // namespace tiltbox::test
