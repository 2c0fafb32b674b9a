#include "app/window_driver.h"
#include "formats/files.h"

#include <QListView>

namespace tiltbox::test {

class PlayingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "S.... .B... ..... ...T.";

    static QString movesOf(const gui::Workspace& workspace) {
        return QString::fromStdString(
            puzzleOf(workspace.document.board()).lettersOf(workspace.game.record().movesMade()));
    }

    static QString listed(WindowDriver& app) {
        app.settle();
        const QAbstractItemModel& list = *app.child<QListView>("boardList").model();
        QStringList rows;
        for (int row = 0; row < list.rowCount(); ++row)
            rows << list.index(row, 0).data(Qt::AccessibleTextRole).toString().section(", ", 1);
        return rows.join(" / ");
    }

    static void clickAndWait(WindowDriver& app, Position cell) {
        app.click(cell);
        app.settle();
    }

private slots:
    void gameOutlastsEveryTabAnotherBoardAndARestartOfTheProgram() {
        const Collection pack{.levels = {{boxBoard(kRoom)}, {marbleBoard("R.O")}}};
        WindowDriver app;
        app.document().reset(pack);
        app.press("P Right Down Left Backspace");
        for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+4", "F5", "Esc", "PgDown Right PgUp"}) {
            app.press(keys);
            app.press("Ctrl+3");
            QCOMPARE(movesOf(app.workspace()), "eS");
        }
        QVERIFY(!app.document().isModified());

        QTRY_COMPARE(QDir(gui::SavedGames::folder()).entryList(QDir::Files).size(), 2);
        {
            gui::Application next;
            next.workspace().document.reset(pack);
            next.workspace().openTab(gui::TabId::Play);
            QCOMPARE(movesOf(next.workspace()), "eS");
            next.workspace().game.redo();
        }
        gui::Application third;
        third.workspace().document.reset(pack);
        third.workspace().openTab(gui::TabId::Play);
        QCOMPARE(movesOf(third.workspace()), "eSw");
        QCOMPARE(third.workspace().savedGames.summaryOf(*third.workspace().document.entries()[1]).best, (Cost{1, 1}));
    }

    void damagedSavedGameGoesAsFarAsItCan() {
        const Board board = boxBoard("S.BT");
        const gui::GameRecord record = gui::GameRecord::fromJson(
            board, {{"game", QJsonObject{{"moves", "e n E"}, {"position", 9}}}, {"best", "e"}});
        QVERIFY(record.position() == 1 && !record.canRedo() && !record.best());
    }

    void answersStayHiddenUntilAskedForOrWon() {
        WindowDriver app;
        app.document().reset(
            {.levels = {{boxBoard("S.BT ....")}, {boxBoard("SB.T")}, {boxBoard("SBT")}, {boxBoard("BST")}}});
        app.press("P F4");
        app.settle();
        QVERIFY(!app.label("place").contains("push"));
        app.press("F4 Down");
        app.settle();
        QVERIFY(app.label("playGoal").isEmpty() && app.label("playStanding") == "Your move.");
        app.clickOn("showOptimum");
        QCOMPARE(app.label("playGoal"), "1 push, 2 moves");
        QTRY_COMPARE(app.label("playStanding"), "Still winnable, at best with 1 push, 4 moves in all.");
        app.press("Up Right Right Return");
        QVERIFY(app.label("playGoal").isEmpty());
        app.press("Right Right Return");
        QTRY_COMPARE(listed(app), "Won / Won optimally / Not played / Not played");
        app.press("PgUp");
        QTRY_COMPARE(app.label("playGoal"), "2 pushes, 2 moves");
        app.press("Ctrl+1");
        QTRY_VERIFY(listed(app).endsWith("1 push, 1 move / No solution"));
    }

    void sokobanCollectionOpensInPlayAtItsFirstOpenBoard() {
        WindowDriver app;
        writeFile(app.path("two.sok"), "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n");
        for (const int first : {0, 1}) {
            app.press("Ctrl+1");
            app.window().files().open(app.path("two.sok"));
            QVERIFY(app.shows("playBoard"));
            QCOMPARE(app.document().currentIndex(), first);
            app.press("Right");
        }
    }

    void collectionDoesNotOpenAtABoardThatCannotBePlayed() {
        WindowDriver app;
        writeFile(app.path("two.sok"), "#####\n#@$ #\n#####\n\n######\n#@$ .#\n######\n");
        app.window().files().open(app.path("two.sok"));
        QCOMPARE(app.document().currentIndex(), 1);
    }

    void notesKeepAWrittenSolutionBack() {
        WindowDriver app;
        app.document().reset({.levels = {{boxBoard("SB.T"), {.notes = "Mind the wall\nSolution: 1-2r2\nGood luck"}}}});
        app.press("P");
        QTRY_COMPARE(app.label("playNotes"), "Mind the wall Good luck");
    }

    void undoAndRedoGoByClickByMoveOrByPush() {
        WindowDriver app(boxBoard(kRoom));
        app.press("P Down Right");
        clickAndWait(app, {0, 2});
        app.press("Down Left");
        QCOMPARE(movesOf(app.workspace()), "sEneSw");
        const std::initializer_list<std::pair<const char*, const char*>> steps{
            {"Ctrl+Z Ctrl+Z", "sEne"}, {"Backspace", "sE"},  {"Ctrl+Y", "sEne"},
            {"Shift+Right", "sEneS"},  {"Shift+Left", "sE"}, {"End", "sEneSw"}};
        for (const auto& [keys, moves] : steps) {
            app.press(keys);
            QCOMPARE(movesOf(app.workspace()), moves);
        }
        app.clickOn("backButton");
        QCOMPARE(movesOf(app.workspace()), "sEneS");
    }

    void restartCanBeUndoneEvenAfterNewMoves() {
        WindowDriver app(boxBoard(kRoom));
        app.press("P Down Right N Right Backspace Backspace");
        QCOMPARE(movesOf(app.workspace()), "sE");
    }

    void strayKeyAfterRewindingLosesNoLongGame() {
        WindowDriver app(boxBoard(kRoom));
        app.press("P" + QString(" Right Left").repeated(12) + " Home Down");
        app.trigger("earlierGame");
        QCOMPARE(movesOf(app.workspace()), QString("ew").repeated(12));
    }

    void solvingFromTheStartSetsAShortGameAside() {
        WindowDriver app(boxBoard(kRoom));
        app.press("P Right Left Home Shift+H");
        QTRY_VERIFY(app.workspace().game.record().hasEarlierGame());
        app.trigger("earlierGame");
        QCOMPARE(movesOf(app.workspace()), "ew");
    }

    void gameOfAnotherWindowIsSetAsideAndNotOverwritten() {
        WindowDriver app(boxBoard(kRoom));
        app.press("P");
        {
            gui::SavedGames otherWindow;
            gui::GameRecord theirs = otherWindow.load(boxBoard(kRoom));
            theirs.play({{Direction::Down}});
            otherWindow.save(boxBoard(kRoom), theirs);
        }
        app.press("Right");
        app.trigger("earlierGame");
        QCOMPARE(movesOf(app.workspace()), "s");
    }

    void boardDeletedInPlayComesBackByUndo() {
        WindowDriver app(boxBoard(kRoom));
        app.press("P");
        app.trigger("duplicateBoard");
        app.trigger("deleteBoard");
        app.press("Ctrl+Z");
        QCOMPARE(app.workspace().document.count(), 2);
        app.press("Right Ctrl+Z");
        QCOMPARE(app.workspace().document.count(), 2);
        QCOMPARE(movesOf(app.workspace()), "");
    }

    void clickedBoxShowsWhereItCanGoAndIsPushedThere() {
        WindowDriver app(boxBoard("S.B.T"));
        app.press("P");
        clickAndWait(app, {0, 2});
        QCOMPARE(app.scene().dots, (std::vector<Position>{{0, 3}, {0, 4}}));
        clickAndWait(app, {0, 1});
        QVERIFY(app.label("remark").startsWith("That box cannot be pushed there") && app.scene().dots.empty());
        clickAndWait(app, {0, 2});
        clickAndWait(app, {0, 4});
        QCOMPARE(app.label("playStanding"), "Won, and optimal!");
        QVERIFY(app.scene().route.empty() && app.scene().sprites.size() == 2);
    }

    void draggedBoxIsPushedThereAndAWinOffersTheNextBoard() {
        WindowDriver app;
        app.document().reset({.levels = {{boxBoard(kRoom)}, {boxBoard("S")}, {marbleBoard("R.O")}}});
        app.settle();
        app.press("P");
        app.drag({{1, 1}, {2, 2}, {3, 3}});
        QTRY_COMPARE(app.label("playStanding"), "Won, and optimal!");
        app.press("Return");
        QCOMPARE(app.document().currentIndex(), 2);
        QCOMPARE(app.label("playCount"), "0 tilts so far");
    }

    void hintIsABoxAndACell() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.press("P H");
        QTRY_COMPARE(app.label("playStanding"), "Hint: push the marked box to the dot");
        QCOMPARE(app.scene().highlights, (std::vector<Position>{{1, 1}}));
        QCOMPARE(app.scene().dots, (std::vector<Position>{{1, 3}}));
        clickAndWait(app, {1, 3});
        QCOMPARE(app.label("playStanding"), "Won, and optimal!");
    }

    void stuckBoxIsMarkedEvenWithTheAnswerHidden() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.press("P Right Down");
        QTRY_COMPARE(
            app.label("playStanding"),
            "This position can no longer be won. The marked box is on a dead square: no pushes take it to a target");
    }

    void stuckGameIsUndoneToWhereItCanBeWon() {
        WindowDriver app(boxBoard("S..... .B...T ......"));
        app.press("P Down Right Up Right Down Left Down Right Right");
        QCOMPARE(movesOf(app.workspace()), "sEneSwsEE");
        QTRY_VERIFY(app.shows("undoToWinnable"));
        app.press("H");
        QTRY_COMPARE(app.label("playStanding"), "Your move.");
        QCOMPARE(movesOf(app.workspace()), "sE");
        QVERIFY(!app.shows("undoToWinnable") && app.workspace().game.record().canRedo());
    }

    void boardWithNoSolutionIsUndoneToItsStart() {
        WindowDriver app(marbleBoard("R..#O"));
        app.press("P Right H");
        QTRY_VERIFY(app.shows("undoToWinnable"));
        app.clickOn("undoToWinnable");
        QTRY_VERIFY(app.label("playStanding").startsWith("This board has no solution."));
        QCOMPARE(movesOf(app.workspace()), "");
    }

    void solvingFromHereIsNoWinOfMine() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.press("P Right . . . Shift+H");
        QTRY_VERIFY(app.label("playStanding").startsWith("Won with the solver's moves"));
        QCOMPARE(movesOf(app.workspace()), "ewsEE");
        QCOMPARE(app.label("playBest"), "Not won yet");
        app.press("Home Down Right Right");
        QCOMPARE(app.label("playBest"), "2 pushes, 3 moves");
    }

    void playsOnFromAStepOfTheSolution() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.press("P Right Ctrl+1");
        app.settle();
        QVERIFY(!app.shows("playOn"));
        app.press("Right Right");
        app.clickOn("playOn");
        QVERIFY(movesOf(app.workspace()) == "sE" && !app.workspace().game.record().canRedo());
        app.trigger("earlierGame");
        QCOMPARE(movesOf(app.workspace()), "e");
    }

    void positionAndMovesCanBeCopiedOrBecomeABoard() {
        WindowDriver app(boxBoard("###### #SB.T# ######"));
        app.press("P Right");
        app.trigger("copyMoves");
        QCOMPARE(QApplication::clipboard()->text(), "R");
        app.trigger("copyPosition");
        QVERIFY(QApplication::clipboard()->text().contains("# @$.#"));
        app.trigger("positionAsBoard");
        QCOMPARE(app.rows(), "###### #.SBT# ######");
        QCOMPARE(app.document().count(), 2);
    }
};

TILTBOX_TEST(PlayingTest);

} // namespace tiltbox::test

#include "playing_test.moc"
