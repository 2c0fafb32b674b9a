#include "app/window_driver.h"
#include "formats/files.h"
#include "formats/path_text.h"

#include <QComboBox>
#include <QInputDialog>
#include <QTreeWidget>

namespace tiltbox::test {

class KeepingTest : public QObject {
    Q_OBJECT

    static QString listed(WindowDriver& app) {
        app.settle();
        const auto& list = app.child<QTreeWidget>("keptPaths");
        QStringList items;
        for (int index = 0; index < list.topLevelItemCount(); ++index)
            items << list.topLevelItem(index)->text(0) + " · " + list.topLevelItem(index)->text(1);
        return items.join(" / ");
    }

    static void pick(WindowDriver& app, int index) {
        app.settle();
        if (!app.shows("keptPaths"))
            app.clickOn("pathFold");
        app.settle();
        const auto& list = app.child<QTreeWidget>("keptPaths");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(index)).center());
        app.settle();
    }

    static void paste(WindowDriver& app, const QString& letters) {
        QApplication::clipboard()->setText(letters);
        app.press("Ctrl+V");
        app.settle();
    }

    static Collection saved(WindowDriver& app) {
        app.chooseFile(app.path("kept.tiltbox"));
        app.press("Ctrl+S");
        return readBoards(readFile(app.path("kept.tiltbox"))).collection;
    }

private slots:
    void gameIsKeptWithTheBoardOnlyIfAsked() {
        WindowDriver app(boxBoard("S.BT ...."));
        app.press("F6 Down Up Right Right");
        QVERIFY(!app.document().isModified());
        app.trigger("keepMoves");
        QCOMPARE(listed(app), "My game · 1 push, 4 moves");
        QVERIFY(saved(app).levels[0].paths == (std::vector{KeptPath{"My game", readPath(PuzzleKind::Boxes, u"sneE")}}));
    }

    void shortenShowsBeforeAndAfterAndKeepsBoth() {
        WindowDriver app(boxBoard("S.BT ...."));
        paste(app, "sneE");
        app.clickOn("shortenPath");
        app.settle();
        QCOMPARE(app.label("shortening"), "Before: 1 push, 4 moves\nAfter: 1 push, 2 moves");
        QCOMPARE(listed(app), "Pasted · 1 push, 4 moves / Shortened · 1 push, 2 moves");
        QVERIFY(app.timeline().length() == 2 && !app.shows("shortenPath"));
    }

    void pastedPathIsCheckedAgainAfterEveryEdit() {
        WindowDriver app(boxBoard("S.BT ...."));
        paste(app, "drur");
        paste(app, "ee");
        QCOMPARE(listed(app), "Pasted · 1 push, 4 moves / Pasted · does not win");
        app.click({1, 0});
        QCOMPARE(listed(app), "Pasted · does not win / Pasted · does not win");
        app.press("Ctrl+Z ] X");
        QCOMPARE(listed(app), "Pasted · 1 push, 4 moves / Pasted · does not win");
        app.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(listed(app), "Pasted · 1 push, 4 moves");
    }

    void typedPathIsKeptOnceAndBeforeSaving() {
        WindowDriver app(boxBoard("S..BT"));
        app.clickOn("pathFold");
        auto& field = app.child<QLineEdit>("pathField");
        field.setFocus();
        QTest::keyClicks(&field, "ee\r");
        QCOMPARE(listed(app), "Pasted · does not win");
        app.press("Esc");
        field.setFocus();
        field.end(false);
        QTest::keyClicks(&field, "E");
        QVERIFY(saved(app).levels[0].paths == (std::vector{KeptPath{"Pasted", readPath(PuzzleKind::Boxes, u"eeE")}}));
    }

    void longTitleNeverCutsOutTheScore() {
        WindowDriver app(boxBoard("S.BT ...."));
        app.document().editPaths({{QString(60, u'W'), readPath(PuzzleKind::Boxes, u"sneE")}}, "Keep");
        pick(app, 0);
        const auto& list = app.child<QTreeWidget>("keptPaths");
        QVERIFY(list.columnWidth(1) > list.fontMetrics().horizontalAdvance("1 push, 4 moves"));
        QVERIFY(list.columnWidth(0) + list.columnWidth(1) <= list.viewport()->width());
    }

    void keptPathTakesTheSolutionsPlaceOnTheBoard() {
        WindowDriver app(boxBoard("S.BT ...."));
        app.document().editPaths({{"<b>Mine</b>", readPath(PuzzleKind::Boxes, u"sneE")}}, "Keep");
        QCOMPARE(listed(app), "<b>Mine</b> · 1 push, 4 moves");
        pick(app, 0);
        QCOMPARE(app.timeline().length(), 4);
        QCOMPARE(app.scene().title.text, "Your path");
        app.press("Esc");
        QCOMPARE(app.timeline().length(), 2);

        app.onDialog([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("Other");
            dialog.accept();
        });
        app.child<QPushButton>("renamePath").click();
        QCOMPARE(listed(app), "Other · 1 push, 4 moves");
        app.child<QPushButton>("removePath").click();
        QCOMPARE(listed(app), "");
    }

    void keptPathIsTheSolversFirstSolution() {
        WindowDriver app(boxBoard("S#BT .#.."));
        app.workspace().solver.setLimits({.depth = 0});
        app.document().editBoard(boxBoard("S.BT ...."), "Edit");
        app.settle();
        QCOMPARE(app.label("headline"), "Limit reached");
        paste(app, "sneE");
        QTRY_VERIFY(app.label("standing").startsWith("4 moves, with"));
        QTRY_VERIFY(app.label("pathFinding").endsWith("No shorter way is known"));
    }

    void bestOfASearchThatEndsAtItsLimitIsSavedAndLeavesRedoAlone() {
        WindowDriver app(eightBoxes());
        app.workspace().solver.setLimits({600, 2 * kMebibyte});
        app.click({1, 8});
        app.press("Ctrl+Z");
        QVERIFY(listed(app).startsWith("Best found · 53 pushes"));
        QVERIFY(app.document().history().canRedo());
        const std::vector<KeptPath> paths = saved(app).levels[0].paths;
        QVERIFY(paths.size() == 1 && PlayedPath(eightBoxes(), paths[0].moves).solves());
    }

    void bestOfASearchOutlivesUndoButNotRemoval() {
        WindowDriver app(boxBoard("S.BT ...."));
        const auto keep = [&app](const char16_t* letters) {
            app.document().keepPathOfSearch({"Best", readPath(PuzzleKind::Boxes, letters)}, false);
        };
        paste(app, "ee");
        app.trigger("duplicateBoard");
        app.press("PgUp");
        keep(u"w");
        keep(u"sneE");
        app.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(listed(app), "Best · 1 push, 4 moves");
        app.press("Ctrl+Y");
        QCOMPARE(listed(app), "Pasted · does not win / Best · 1 push, 4 moves");
        app.workspace().keptPaths.remove(1);
        QCOMPARE(listed(app), "Pasted · does not win");
    }

    void anyListedPathCanBeRemoved() {
        WindowDriver app(boxBoard("S.B."));
        const Path moves = readPath(PuzzleKind::Boxes, u"eE");
        app.document().editPaths({{"One", moves}, {"Two", moves}, {"Empty", {}}}, "Keep");
        for (const int index : {2, 1}) {
            pick(app, index);
            app.child<QPushButton>("removePath").click();
        }
        QCOMPARE(listed(app), "One · does not win");
    }
};

TILTBOX_TEST(KeepingTest);

} // namespace tiltbox::test

#include "keeping_test.moc"
