#include "app/window_driver.h"

#include <QFileDialog>
#include <QInputMethodQueryEvent>
#include <QLineEdit>
#include <QListWidget>

namespace tiltbox::test {

/// That typing, and the user's choices, reach what they are meant for.
class FocusTest : public QObject {
    Q_OBJECT

private slots:
    void typingGoesToTheTitleAtOnce() {
        WindowDriver app(boxBoard("SB.T"));
        app.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Room");
            dialog.accept();
        });
        app.press("Ctrl+I");
        QCOMPARE(app.document().current().name(), "Room");
    }

    void boardListLeavesLettersToTheCommandsUnderAnInputMethod() {
        WindowDriver app;
        auto& list = app.child<QListView>("boardList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(1, 0)).center());
        QVERIFY(list.hasFocus());
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QCoreApplication::sendEvent(&list, &query);
        QCOMPARE(query.value(Qt::ImEnabled), QVariant(false));
    }

    void countingFromZeroReachesEveryCoordinate() {
        WindowDriver app(marbleBoard("##.## #RBO# #####"));
        QVERIFY(app.label("validity").endsWith("(row 1, column 3)"));
        app.trigger("countFromZero");
        QVERIFY(app.label("validity").endsWith("(row 0, column 2)"));
        app.press("Ctrl+2");
        app.settle();
        app.pointAt({1, 1});
        QCOMPARE(app.scene(1).title.text, "Where blue can be, with red at (1,\u00a01)");
    }

    void clickOnTheTimelineTakesTheFocusFromThePathField() {
        WindowDriver app;
        app.clickOn("pathFold");
        for (const char* control : {"track", "forwardButton"}) {
            app.clickOn("pathField");
            QVERIFY(app.child<QWidget>("pathField").hasFocus());
            app.clickOn(control);
            app.press("Home Right Right");
            QCOMPARE(app.timeline().position(), 2);
        }
    }

    void typingGoesToThePathFieldAndNeverToTheBoard() {
        WindowDriver app;
        app.clickOn("pathFold");
        QVERIFY(app.child<QWidget>("pathField").hasFocus());
        QTest::keyClicks(QApplication::focusWidget(), "xy z");
        app.press("Home Ctrl+Del Ctrl+Up");
        QCOMPARE(app.child<QLineEdit>("pathField").text(), "z");
        QVERIFY(!app.document().isModified());
    }

    void noTwoCommandsOfATabShareAKey() {
        WindowDriver app;
        for (const char* tab : {"design", "search", "playTest", "code"}) {
            app.trigger(tab);
            QSet<QKeySequence> keys;
            for (const QAction* action : app.window().actions() + app.window().tab().actions()) {
                for (const QKeySequence& key : action->shortcuts()) {
                    QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                    keys.insert(key);
                }
            }
        }
    }

    void openDialogHidesNoFile() {
        WindowDriver app(boxBoard("SB.T"));
        app.onDialog([](QDialog& dialog) {
            QCOMPARE(dynamic_cast<QFileDialog&>(dialog).selectedNameFilter(), "All files (*)");
            dialog.reject();
        });
        app.press("Ctrl+O");
    }
};

TILTBOX_TEST(FocusTest);

} // namespace tiltbox::test

#include "focus_test.moc"
