#include "app/window_driver.h"

#include "gui/model/document/examples.h"
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

namespace tiltbox::test {

WindowDriver::WindowDriver() {
    // With MinGW, a signal of Qt's that is named in a constant list is not found, and Qt only warns of it.
    QTest::failOnWarning(QRegularExpression("QObject::connect"));
    QSettings().clear();
    QDir(gui::SavedGames::folder()).removeRecursively();
    m_application = std::make_unique<gui::Application>();
    document().reset(gui::examples());
    onOtherDialog = [](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QTest::qFail(qPrintable("unexpected dialog: " + (box ? box->text() : dialog.windowTitle())), __FILE__,
                     __LINE__);
        dialog.reject();
    };
    // Queued, so that a handler may open another dialog while the timer goes on.
    QObject::connect(
        &m_dialogTimer, &QTimer::timeout, &m_dialogTimer, [this] { handleDialog(); }, Qt::QueuedConnection);
    m_dialogTimer.start(5);
    window().resize(1280, 820);
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("the window did not open");
    settle();
}

WindowDriver::WindowDriver(const Board& board) : WindowDriver() {
    document().reset({.levels = {{board}}});
    // One round of events hides the list, and the next lays the window out again.
    for (int round = 0; round < 3; ++round)
        QTest::qWait(1);
}

WindowDriver::~WindowDriver() {
    QTest::qVerify(m_handlers.empty(), "every expected dialog came", "", __FILE__, __LINE__);
}

QString WindowDriver::label(const char* name) {
    QTest::qWait(1);
    return child<QLabel>(name).isVisible() ? child<QLabel>(name).text().replace(QChar::Nbsp, u' ') : QString();
}

bool WindowDriver::shows(const char* name) {
    QTest::qWait(1);
    return child<QWidget>(name).isVisible();
}

void WindowDriver::clickOn(const char* name) {
    QVERIFY2(shows(name), name);
    QTest::qWait(1);
    const auto& widget = child<QWidget>(name);
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, widget.mapTo(&window(), widget.rect().center()));
}

gui::BoardView& WindowDriver::boardView(int index) {
    // One round of events refreshes the tab, and the next lays it out.
    for (int round = 0; round < 2; ++round)
        QCoreApplication::processEvents();
    auto* view = qobject_cast<gui::BoardView*>(window().tab().views().value(index));
    return view ? *view : child<gui::BoardView>("board");
}

const gui::Scene& WindowDriver::scene(int index) {
    QTest::qWait(1);
    return boardView(index).scene();
}

void WindowDriver::pointAt(Position cell, int view) {
    QTest::mouseMove(window().windowHandle(), pointOf(cell, view));
}

QPoint WindowDriver::pointOf(Position cell, int view) {
    const gui::BoardView& canvas = boardView(view);
    return canvas.mapTo(&window(), canvas.viewport().rectOf(cell).center().toPoint());
}

void WindowDriver::click(Position cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(window().windowHandle(), button, modifiers, pointOf(cell));
}

void WindowDriver::drag(const std::vector<Position>& cells, Qt::MouseButton button) {
    std::vector<QPoint> points(cells.size());
    std::ranges::transform(cells, points.begin(), [this](Position cell) { return pointOf(cell); });
    dragPoints(points, button);
}

void WindowDriver::dragPoints(const std::vector<QPoint>& points, Qt::MouseButton button) {
    QTest::mousePress(window().windowHandle(), button, {}, points.front());
    for (const QPoint point : points)
        QTest::mouseMove(window().windowHandle(), point);
    QTest::mouseRelease(window().windowHandle(), button, {}, points.back());
}

void WindowDriver::press(const QString& keys) {
    for (const QString& key : keys.split(u' ')) {
        if (!window().isActiveWindow()) {
            window().activateWindow();
            static_cast<void>(QTest::qWaitForWindowActive(&window()));
        }
        QTest::qWait(1);
        const QKeyCombination combination = QKeySequence(key)[0];
        // Modifiers go with the key and not as presses of their own, so Shift stays down from one key to the next.
        for (const bool isPress : {true, false})
            QTest::simulateEvent(window().windowHandle(), isPress, combination.key(), combination.keyboardModifiers(),
                                 {}, false);
    }
}

void WindowDriver::trigger(const char* action) {
    QTest::qWait(1);
    child<QAction>(action).trigger();
}

void WindowDriver::settle() {
    // A view may have to catch up before it asks for its search.
    QTest::qWait(1);
    const auto isIdle = [this] {
        const gui::Workspace& all = workspace();
        return !all.solver.isRunning() && !all.whatIf.isFillingIn() && !all.keptPaths.isChecking() &&
               !all.pathCheck.isSearching() && !all.heatmaps.isWorking() && !all.graph.isWorking() &&
               !all.profile.isWorking() && !all.game.isWorking() && !all.lesson.isWorking() && !all.review.isWorking();
    };
    QVERIFY(QTest::qWaitFor(isIdle, 60'000));
    QTest::qWait(2);
}

void WindowDriver::onDialog(std::function<void(QDialog&)> handle) {
    m_handlers.push_back(std::move(handle));
}

void WindowDriver::chooseFile(const QString& path) {
    onDialog([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(&dialog, "accept");
    });
}

void WindowDriver::exportPicture(const QString& subject, const QString& path) {
    onDialog([subject](QDialog& dialog) {
        dialog.findChild<QComboBox*>("subject")->setCurrentText(subject);
        dialog.accept();
    });
    chooseFile(path);
    trigger("exportPicture");
}

void WindowDriver::exportText(const QString& format, bool isOfAll, bool copies) {
    m_handlers.emplace_front([=](QDialog& dialog) {
        dialog.findChild<QComboBox*>("format")->setCurrentText(format);
        dialog.findChild<QComboBox*>("boards")->setCurrentIndex(isOfAll ? 1 : 0);
        copies ? dialog.findChild<QPushButton*>("copy")->click() : dialog.accept();
    });
    press("Ctrl+E");
}

void WindowDriver::answer(const QString& button) {
    onDialog([this, button](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastMessage = box.text();
        for (QAbstractButton* candidate : box.buttons())
            if (candidate->text().remove(u'&') == button)
                candidate->click();
        QVERIFY2(!box.isVisible() || !dialog.close(), qPrintable(lastMessage));
    });
}

void WindowDriver::handleDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("handled").toBool())
        return;
    dialog->setProperty("handled", true);
    // Some dialogs are kept, and shown again.
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog] { dialog->setProperty("handled", false); });
    std::function<void(QDialog&)> handle = onOtherDialog;
    if (!m_handlers.empty()) {
        handle = std::move(m_handlers.front());
        m_handlers.pop_front();
    }
    handle(*dialog);
    if (QTest::currentTestFailed())
        dialog->reject();
}

} // namespace tiltbox::test
