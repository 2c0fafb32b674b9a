#include "app/window_driver.h"
#include "gui/model/document/examples.h"
#include "gui/model/lecture/example_lecture.h"

#include <QComboBox>
#include <QProgressDialog>
#include <QPushButton>

namespace tiltbox::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    /// Lets a generator run for a moment and perhaps keeps its board; cancels anything that would touch a file.
    static void fumbleWith(QDialog& dialog, Random& random) {
        if (auto* start = dialog.findChild<QPushButton*>("start")) {
            start->click();
            QTest::qWait(random.below(30));
        }
        const bool isSafe = dialog.inherits("tiltbox::gui::FormDialog") && !dialog.findChild<QWidget*>("openBoards");
        const auto* keep = dialog.findChild<QPushButton*>("keep");
        const bool accepts = isSafe && (!keep || keep->isEnabled()) && random.percent(50);
        accepts ? dialog.accept() : dialog.reject();
    }

    static void triggerAnyAction(WindowDriver& app, Random& random) {
        QAction* action = random.pick(app.window().actions() + app.window().tab().actions());
        const QString id = action->objectName();
        const bool isRare = id.contains("Theme") || id.startsWith("language") || id.startsWith("export") ||
                            id.startsWith("save") || id == "open";
        if (id != "quit" && (!isRare || random.percent(10)))
            action->trigger();
        for (QDialog* left : app.window().findChildren<QDialog*>())
            left->close();
    }

    static void act(WindowDriver& app, Random& random) {
        static const QStringList keys =
            QString("Left Right Up Down Shift+Left Shift+Down Space Esc Esc Esc Home End 1 2 3 4 5 B B Del "
                    "Backspace Ctrl+Z Ctrl+Y PgUp PgDown F5 P C H G M J F7 W Ctrl+1 Ctrl+1 Ctrl+C Ctrl+V")
                .split(u' ');
        const Area area = app.document().board().area().grown(1);
        const auto anyPoint = [&] {
            return QPoint(random.below(app.window().width()), 30 + random.below(app.window().height() - 30));
        };
        const int choice = random.below(100);
        if (choice < 30)
            app.press(random.pick(keys));
        else if (choice < 45)
            app.click(random.cellIn(area), random.percent(30) ? Qt::RightButton : Qt::LeftButton);
        else if (choice < 58)
            app.drag({random.cellIn(area), random.cellIn(area)});
        else if (choice < 68)
            QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, anyPoint());
        else if (choice < 70)
            emit app.child<QComboBox>(random.percent(50) ? "algorithm" : "comparison").activated(random.below(20));
        else if (choice < 99)
            triggerAnyAction(app, random);
        else
            app.document().addLevels(
                {{endlessBoard()}, random.pick(gui::examples().levels), random.pick(gui::exampleLecture().levels)},
                "Add");
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }

private slots:
    void survivesThousandsOfRandomActionsAndClosingMidSearch() {
        Random random(qEnvironmentVariableIntValue("TILTBOX_SEED"));
        auto app = std::make_unique<WindowDriver>();
        // Context menus run a loop of their own, and so does a long task, such as copying a hard board's output.
        QTimer popupCloser;
        connect(&popupCloser, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            if (auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                progress->close();
        });
        popupCloser.start(5);
        app->onOtherDialog = [&random](QDialog& dialog) { fumbleWith(dialog, random); };
        int answersChecked = 0;
        for (int action = 0; action < 3000; ++action) {
            act(*app, random);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const gui::Answer* answer = app->workspace().solver.current();
            QVERIFY(!answer || answer->board == app->document().board());
            if (const gui::Route* route = app->workspace().playback.route().get())
                QCOMPARE(route->path().start(), stateOf(app->document().board()));
            if (answer && answer->result.isProved() && answer->result.states < 2000) {
                QCOMPARE(answer->result.path, solve(answer->board).path);
                ++answersChecked;
            }
        }
        QVERIFY(answersChecked > 100);

        app->document().addLevels({{endlessBoard()}}, "Add");
        app->workspace().solver.solve();
        QVERIFY(app->workspace().solver.isRunning());
        app->document().history().setClean();
        QVERIFY(app->window().close());
        app.reset();
        QVERIFY(QThreadPool::globalInstance()->waitForDone(30'000));
    }
};

TILTBOX_TEST(MonkeyTest);

} // namespace tiltbox::test

#include "monkey_test.moc"
