#include "app/window_driver.h"
#include "formats/files.h"

#include <QLineEdit>
#include <QMimeData>

#ifndef Q_OS_WIN
#include <csignal>
#include <sys/resource.h>
#endif

namespace tiltbox::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void saveNeverOverwritesAnImportedFile() {
        WindowDriver app;
        const QByteArray original = "1 4\nSB.T\n1 3\nBST\n0 0\n";
        writeFile(app.path("mazes.in"), original);
        app.chooseFile(app.path("mazes.in"));
        app.press("Ctrl+O");
        QCOMPARE(app.document().count(), 2);
        app.click({0, 2});
        QTRY_VERIFY(app.window().isWindowModified());
        app.chooseFile(app.path("mine"));
        app.press("Ctrl+S");
        QCOMPARE(readFile(app.path("mazes.in")), original);
        app.click({0, 2}, Qt::RightButton);
        app.press("Ctrl+S");
        QCOMPARE(readBoards(readFile(app.path("mine.tiltbox"))).collection, app.document().collection());
        QTRY_VERIFY(!app.window().isWindowModified());
        QCOMPARE(app.workspace().preferences.recentFiles(),
                 (QStringList{app.path("mine.tiltbox"), app.path("mazes.in")}));
    }

    void numberedFileKeepsItsNumber() {
        WindowDriver app;
        for (const auto& [file, name] : {std::pair{"screen.4", "screen.4"}, {"pack.2.sok", "pack.2"}}) {
            writeFile(app.path(file), "#####\n#@$.#\n#####\n");
            app.window().files().open(app.path(file));
            QCOMPARE(gui::documentName(app.document()), name);
        }
    }

    void failedSaveKeepsTheOldFileAndTheWork() {
        WindowDriver app(boxBoard("SB.T"));
        writeFile(app.path("a.tiltbox"), "old");
        app.document().markSaved({app.path("a.tiltbox"), true, gui::fingerprintOf("old")});
        app.click({0, 2});

        app.answer("OK");
#ifdef Q_OS_WIN
        // A file that another program has open cannot be replaced.
        QFile other(app.path("a.tiltbox"));
        QVERIFY(other.open(QIODevice::ReadOnly));
        const bool saved = app.window().files().save();
        QVERIFY(app.lastMessage.contains("was not saved"));
#else
        // A cap on file size makes writing fail as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{10, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool saved = app.window().files().save();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(app.lastMessage.contains("File too large"));
#endif
        QVERIFY(!saved && app.document().isModified());
        QCOMPARE(readFile(app.path("a.tiltbox")), "old");

        app.document().markSaved({app.path("gone/a.tiltbox"), true});
        app.click({0, 2}, Qt::RightButton);
        app.answer("Save");
        app.answer("Save Again");
        app.answer("OK");
        QVERIFY(!app.window().close());
        QFile gone(app.path("gone/a.tiltbox"));
        QVERIFY(!gone.open(QIODevice::WriteOnly) && app.lastMessage.contains(gone.errorString()));
    }

    void titleThatIsBeingTypedIsSavedAndAskedAbout() {
        WindowDriver app(boxBoard("SBT"));
        const auto typeTitle = [&app](const char* title) {
            app.press("F2");
            QTest::keyClicks(app.child<QListView>("boardList").findChildren<QLineEdit*>().last(), title);
        };
        app.chooseFile(app.path("a.tiltbox"));
        app.press("Ctrl+S");
        typeTitle("First");
        app.press("Ctrl+S");
        QCOMPARE(readBoards(readFile(app.path("a.tiltbox"))).collection.levels[0].details.title, "First");
        typeTitle("Second");
        app.answer("Save");
        QVERIFY(app.window().close());
        QCOMPARE(readBoards(readFile(app.path("a.tiltbox"))).collection.levels[0].details.title, "Second");
    }

    void editingAndSavingKeepsUnknownKeys() {
        WindowDriver app;
        const QString path = app.path("a.tiltbox");
        writeFile(path,
                  R"({"format":"tiltbox","version":1,"week":3,"boards":[{"puzzle":"boxes","rows":["SB.T"],"id":7}]})");
        app.window().files().open(path);
        app.settle();
        app.click({0, 2});
        app.onDialog([](QDialog& dialog) {
            for (QLineEdit* field : dialog.findChildren<QLineEdit*>())
                QTest::keyClicks(field, "x");
            dialog.accept();
        });
        app.press("Ctrl+I Ctrl+S");
        const QByteArray saved = readFile(path);
        QVERIFY2(saved.contains("\"week\": 3") && saved.contains("\"id\": 7") && saved.contains("SB#T"), saved);
    }

    void unfinishedBoardIsExportedAsSokobanTextAndOpensAgain() {
        WindowDriver app(boxBoard("..B. T#.."));
        app.chooseFile(app.path("a.sok"));
        app.exportText("Sokoban text", true, false);
        app.window().files().open(app.path("a.sok"));
        QCOMPARE(app.document().source().path, app.path("a.sok"));
        QCOMPARE(app.rows(), "..B. T#..");
    }

    void workIsNeverDroppedWithoutAQuestion() {
        WindowDriver app(boxBoard("SB.T"));
        app.click({0, 2});
        writeFile(app.path("broken.in"), "2 3\nSBT\n");
        app.answer("OK");
        app.window().files().open(app.path("broken.in"));
        QVERIFY(app.lastMessage.contains("broken.in: line 2: the board ends"));
        writeFile(app.path("good.in"), "SBT");
        app.answer("Cancel");
        app.window().files().open(app.path("good.in"));
        QCOMPARE(app.rows(), "SB#T");
        app.answer("Discard");
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(app.path("good.in"))});
        // Qt 6.12 deprecates the one point that earlier versions take.
        using DragPoint = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        QDragEnterEvent enter(DragPoint(600, 300), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop(QPointF(600, 300), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window(), &enter);
        QApplication::sendEvent(&app.window(), &drop);
        QTRY_COMPARE(app.rows(), "SBT");
    }

    void pastedBoardsAreAddedAndReplaceNone() {
        WindowDriver app(marbleBoard("RO"));
        QApplication::clipboard()->setText("; 12\n#####\n#@$.#\n#####\n");
        app.press("Ctrl+V");
        QCOMPARE(app.document().count(), 2);
        QCOMPARE(app.document().current().level.details.title, "12");
        app.settle();
        app.exportText("Solution as LURD", false, true);
        QCOMPARE(QApplication::clipboard()->text(), "R");
    }

    void exportsOneBoardOrAllAndSaysWhatWasLeftOut() {
        WindowDriver app(marbleBoard("##### #R..# #B#O# #####"));
        app.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), "4 5\n#####\n#R..#\n#B#O#\n#####\n");
        app.chooseFile(app.path("one"));
        app.clickOn("exportJudgeInput");
        QCOMPARE(readFile(app.path("one.in")), QApplication::clipboard()->text());
        app.trigger("judge15644");
        app.exportText("Expected output", false, true);
        QCOMPARE(QApplication::clipboard()->text(), "2\nRD\n");

        app.document().addLevels(
            {{marbleBoard("##### #ORB# #####")}, {marbleBoard("R.")}, {boxBoard("SBT")}, {boxBoard("BST")}}, "Add");
        app.chooseFile(app.path(""));
        app.answer("OK");
        app.exportText("Judge input", true, false);
        QCOMPARE(readFile(app.path("board-2.out")), "-1\n");
        QVERIFY(app.lastMessage.contains(
            "3. Board 3: the board needs a hole\n4. Board 4: judge 15644 takes marble boards"));

        app.document().setCurrentIndex(4);
        app.chooseFile(app.path("mazes"));
        app.answer("OK");
        app.exportText("Judge input", true, false);
        QCOMPARE(readFile(app.path("mazes.in")) + readFile(app.path("mazes.out")),
                 "1 3\nSBT\n1 3\nBST\n0 0\nMaze #1\nE\n\nMaze #2\nImpossible.\n\n");
    }

    void everyTextFormatCanBeCopiedAndSaved() {
        WindowDriver app;
        app.document().reset({.levels = {{boxBoard("S.BT")}, {boxBoard("TBS")}}});
        app.settle();
        const std::initializer_list<std::tuple<const char*, bool, const char*>> texts{
            {"Judge input", false, "1 4\nS.BT\n0 0\n"},
            {"Judge input", true, "1 4\nS.BT\n1 3\nTBS\n0 0\n"},
            {"Expected output", false, "Maze #1\neE\n\n"},
            {"Expected output", true, "Maze #1\neE\n\nMaze #2\nW\n\n"},
            {"Solution", false, "eE"},
            {"Solution as LURD", false, "rR"},
            {"Sokoban text", false, "#@ $.#"},
            {"Sokoban text", true, "#.$@#"}};
        for (const auto& [format, isOfAll, text] : texts) {
            app.exportText(format, isOfAll, true);
            QVERIFY2(QApplication::clipboard()->text().contains(text), qPrintable(QApplication::clipboard()->text()));
            if (isOfAll)
                continue;
            app.chooseFile(app.path(format) + ".txt");
            app.exportText(format, false, false);
            QCOMPARE(readFile(app.path(format) + ".txt"), QApplication::clipboard()->text());
        }
    }

    void oneTaskAfterAnotherLeavesTheStyleWhole() {
        WindowDriver app(boxBoard("SBT"));
        for (int copy = 0; copy < 3; ++copy) {
            QApplication::clipboard()->clear();
            app.exportText("Expected output", false, true);
            QCOMPARE(QApplication::clipboard()->text(), "Maze #1\nE\n\n");
        }
        app.trigger("darkTheme");
        app.settle();
        QCOMPARE(app.label("headline"), "1 push");
    }
};

TILTBOX_TEST(FilesTest);

} // namespace tiltbox::test

#include "files_test.moc"
