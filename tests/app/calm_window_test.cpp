#include "app/window_driver.h"
#include "gui/model/document/examples.h"

#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>

namespace tiltbox::test {

class CalmWindowTest : public QObject {
    Q_OBJECT

    /// As the next start of the program finds it.
    static QString firstBoardOfNextStart() {
        gui::Application next;
        next.start();
        return rowsOf(next.workspace().document.board());
    }

private slots:
    void firstStartShowsOneShortValidBoardAndItsRules() {
        WindowDriver app;
        app.document().reset(gui::firstDocument());
        QCOMPARE(firstBoardOfNextStart(), app.rows());
        app.settle();
        QCOMPARE(app.label("headline"), "5 tilts");
        QCOMPARE(app.label("validity"), "✓ Valid input for problem 13460\nIts output is 5");
        QVERIFY(app.label("notes").contains("but never the blue one."));
        QVERIFY(!app.shows("boardList") && app.shows("judgeText"));
    }

    void laterStartsReopenTheLastDocumentWhileItIsThere() {
        WindowDriver app(boxBoard("SB.T"));
        app.chooseFile(app.path("mine"));
        app.press("Ctrl+S");
        QCOMPARE(firstBoardOfNextStart(), "SB.T");
        QCOMPARE(firstBoardOfNextStart(), "SB.T");
        QVERIFY(QFile::remove(app.path("mine.tiltbox")));
        app.document().reset({});
        QCOMPARE(firstBoardOfNextStart(), rowsOf(gui::firstDocument().levels.front().board));
    }

    void sidePanelsCollapseAndTheAnswerStaysInSight() {
        WindowDriver app;
        QVERIFY(app.shows("boardList") && app.shows("panel"));
        app.press("F3 F4");
        QVERIFY(!app.shows("boardList") && !app.shows("panel"));
        QVERIFY(app.label("place").contains("16 tilts"));
    }

    void listComesWithASecondBoardOrARenaming() {
        WindowDriver app(boxBoard("SB.T"));
        QVERIFY(!app.shows("boardList"));
        app.press("Ctrl+D");
        QVERIFY(app.shows("boardList"));
        app.press("Ctrl+Z");
        QVERIFY(!app.shows("boardList"));
        app.press("F2");
        QVERIFY(app.shows("boardList") && qobject_cast<QLineEdit*>(QApplication::focusWidget()));
    }

    void menusHaveFewFirstLevelItemsAndButtonsHaveLabels() {
        WindowDriver app;
        qsizetype items = 0;
        for (const QAction* menu : app.window().menuBar()->actions())
            items += std::ranges::count(menu->menu<QMenu*>()->actions(), false, &QAction::isSeparator);
        QVERIFY2(items <= 55, qPrintable(QString::number(items)));

        const QStringList known{"first",  "back",    "play",     "forward",    "last",
                                "zoomIn", "zoomOut", "addBoard", "deleteBoard"};
        for (const QToolButton* button : app.window().findChildren<QToolButton*>())
            if (const QAction* action = button->defaultAction();
                action && button->toolButtonStyle() == Qt::ToolButtonIconOnly)
                QVERIFY2(known.contains(action->objectName()) || qobject_cast<QLineEdit*>(button->parent()),
                         qPrintable(action->objectName()));
    }

    void leavingATabLosesNothing() {
        WindowDriver app;
        app.press("Right Right Right Ctrl+2");
        app.settle();
        app.press("Home Right Ctrl+3 Up Left Ctrl+4 Ctrl+1");
        QCOMPARE(app.label("step"), "Next: tilt 4 of 16");
        app.clickOn("searchButton");
        QCOMPARE(app.label("step"), "After 1 tilt");
        app.clickOn("playTestButton");
        QCOMPARE(app.label("playCount"), "2 tilts so far");
    }

    void codeKeepsItsJudgeAndItsPanel() {
        WindowDriver app;
        app.press("F4 F9");
        QVERIFY(app.shows("testVerdict") && !app.shows("boardList"));
        app.workspace().programTest.chooseJudge(*findJudge("6316"));
        app.press("Ctrl+1 F9");
        QCOMPARE(&app.workspace().programTest.judge(), findJudge("6316"));
    }

    void keysThatEditDoNothingWhereTheBoardCannotBePainted() {
        WindowDriver app(boxBoard("SB.T"));
        app.press("Ctrl+3 X Ctrl+B Ctrl+4 ] Ctrl+A Del");
        QCOMPARE(app.rows(), "SB.T");
    }

    void severalPiecesAreNoFault() {
        QVERIFY(!WindowDriver(boxBoard("SB.T .B.T")).shows("judgeText"));
        WindowDriver app(marbleBoard("RRBO"));
        QCOMPARE(app.label("validity"), "Not an input for problem 13460, which has one of each piece.");
        QCOMPARE(app.child<QLabel>("validity").property("tone"), "muted");
    }

    void newBoardAddsOneOfTheChosenPuzzle() {
        WindowDriver app(boxBoard("SB.T"));
        const QMenu& choices = *app.child<QAction>("newBoard").menu<QMenu*>();
        QCOMPARE(choices.actions()[1]->text(), "Pushing Boxes");
        choices.actions()[1]->trigger();
        QCOMPARE(app.document().count(), 2);
        choices.actions()[0]->trigger();
        QCOMPARE(app.document().count(), 2);
        QCOMPARE(app.document().board().kind(), PuzzleKind::Marbles);
    }
};

TILTBOX_TEST(CalmWindowTest);

} // namespace tiltbox::test

#include "calm_window_test.moc"
