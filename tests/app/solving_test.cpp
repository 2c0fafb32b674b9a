#include "app/window_driver.h"
#include "gui/model/document/examples.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSlider>

namespace tiltbox::test {

class SolvingTest : public QObject {
    Q_OBJECT

    static Board twoTilts() { return marbleBoard("##### #R..# #B#O# #####"); }

    static QString heatOf(WindowDriver& app) {
        QString labels;
        for (const gui::HeatCell& cell : app.workspace().scene().heat->cells)
            labels += cell.kind == gui::HeatCell::Earlier ? "e" : gui::labelOf(cell);
        return labels;
    }

private slots:
    void opensOnASolvedExampleWithItsHeatmap() {
        WindowDriver app;
        QCOMPARE(app.label("headline"), "16 tilts");
        QCOMPARE(app.label("judgeNote"), "Judge 13460 prints -1: over its limit of 10 tilts");
        QVERIFY(app.workspace().scene().heat);
        const QAbstractItemModel& list = *app.child<QListView>("boardList").model();
        QTRY_COMPARE(list.index(3, 0).data(Qt::AccessibleTextRole), "Exactly 11 tilts, 11 tilts");
    }

    void examplesTeachWhatTheySay() {
        std::vector<Cost> costs;
        for (const Level& level : gui::examples().levels)
            costs.push_back(solve(level.board).cost);
        const std::vector<Cost> expected{{16, 16}, {3, 3},  {10, 10}, {11, 11}, {},     {4, 4},
                                         {3, 18},  {5, 10}, {7, 11},  {},       {7, 24}};
        QCOMPARE(costs, expected);
    }

    void heatmapsFollowTheSteps() {
        WindowDriver app(twoTilts());
        app.settle();
        app.press("Ctrl+1");
        QCOMPARE(heatOf(app), "012");
        app.press("Right");
        QCOMPARE(app.label("step"), "Step 1 of 2");
        QCOMPARE(heatOf(app), "01");
        app.press("Ctrl+3");
        QCOMPARE(app.workspace().describeCell({1, 3}),
                 "Row 2, column 4: Floor · States up to depth 1 with Red here: 1");
        app.press("O End");
        QCOMPARE(app.label("step"), "Step 2 of 2");
        QCOMPARE(app.child<QSlider>("slider").value(), 2);
        QCOMPARE(app.workspace().heatView.piece(), Piece::Blue);

        app.click({1, 2});
        QCOMPARE(app.label("step"), "Start");
        QCOMPARE(app.document().board(), twoTilts());
        const auto& moves = app.child<QListView>("moves");
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.visualRect(moves.model()->index(1, 0)).center());
        QCOMPARE(app.label("step"), "Step 2 of 2");
    }

    void solveReplaysTheSearchAndThenOffersTheSolution() {
        WindowDriver app(twoTilts());
        app.press("F5");
        QTRY_VERIFY(app.workspace().timeline.offersSolution());
        app.press(". . Space");
        QTRY_COMPARE(app.label("step"), "Step 2 of 2");
    }

    void withNoSolutionTheStepsAreTheSearch() {
        WindowDriver app(marbleBoard("O.RB."));
        app.settle();
        QCOMPARE(app.label("headline"), "No solution");
        app.press("End");
        QCOMPARE(app.label("step"), "Depth 1 of 1");
    }

    void showsHowAnEditChangedTheAnswer() {
        WindowDriver app(boxBoard("SB.T.."));
        app.settle();
        app.drag({{0, 3}, {0, 5}});
        app.settle();
        QCOMPARE(app.label("change"), "2 → 4");
        app.trigger("solveLive");
        app.drag({{0, 5}, {0, 2}});
        QCOMPARE(app.label("headline"), "4 pushes, 4 moves");
        QVERIFY(!app.child<QLabel>("headline").isEnabled());
        app.press("F5");
        app.settle();
        QCOMPARE(app.label("headline"), "1 push, 1 move");
    }

    void editDuringALongSolveNeverShowsAStaleAnswer() {
        WindowDriver app(endlessBoard());
        gui::LiveSolver& solver = app.workspace().solver;
        QTRY_VERIFY_WITH_TIMEOUT(solver.current(), 60'000);
        QCOMPARE(app.label("headline"), "Searching…");
        QVERIFY(app.label("detail").contains("Proved so far: at least"));

        // `current` hides an answer for another board, so this watches `latest`, which is whatever was delivered.
        const gui::Answer* before = solver.latest();
        int staleAnswers = 0;
        connect(&solver, &gui::LiveSolver::changed, &solver, [&] {
            if (std::exchange(before, solver.latest()) != solver.latest() && solver.latest()->board != twoTilts())
                ++staleAnswers;
        });
        // Without events, the old search's next reports wait in the queue and arrive after the edit.
        QTest::qSleep(400);
        app.document().editBoard(twoTilts(), "Replace");
        QVERIFY(!solver.current());
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
        app.settle();
        QCOMPARE(staleAnswers, 0);
        QCOMPARE(app.label("headline"), "2 tilts");
    }

    void stopAndLimitSayWhatWasProved() {
        WindowDriver app(endlessBoard());
        app.press("Shift+F5");
        QCOMPARE(app.label("headline"), "Stopped");
        app.workspace().preferences.setLimits(600, 1);
        app.press("F5");
        app.settle();
        QCOMPARE(app.label("headline"), "Limit reached");
        const std::uint64_t states = app.workspace().solver.current()->result.states;
        QTest::mouseClick(&app.child<QWidget>("more"), Qt::LeftButton);
        app.settle();
        QVERIFY(app.workspace().solver.current()->result.states > states);
    }

    void whatIfShowsWhichCellsMatter() {
        WindowDriver app(twoTilts());
        app.settle();
        app.press("Ctrl+4");
        app.settle();
        QVERIFY(app.workspace().describeCell({1, 2}).endsWith("leaves no solution"));
        QVERIFY(app.workspace().describeCell({0, 0}).endsWith(": Wall"));
    }

    void inspectingACellListsItsStates() {
        WindowDriver app(twoTilts());
        app.settle();
        app.click({1, 3}, Qt::LeftButton, Qt::ControlModifier);
        app.settle();
        auto& states = app.child<QListWidget>("states");
        QCOMPARE(states.item(0)->text(), "Red (2,4) Blue (3,2)");
        QTest::mouseClick(states.viewport(), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(app.label("step"), "Step 1 of 1");

        app.press("Esc Esc Ctrl+3 O End");
        app.click({2, 1}, Qt::LeftButton, Qt::ControlModifier);
        app.settle();
        QCOMPARE(app.label("statesTitle"), "Blue · row 3, column 2\n3 states of (red, blue) up to depth 2");
        QCOMPARE(states.count(), 3);
    }

    void playTestSaysWhereYouStandAndLeavesTheBoard() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.press("P Right Down");
        QTRY_COMPARE(
            app.label("playStanding"),
            "This position can no longer be won. The marked box is on a dead square: no pushes take it to a target");
        app.press("Backspace");
        QTRY_COMPARE(app.label("playStanding"), "Still winnable, in 2 pushes, 5 moves at best.");
        app.press("N H");
        QTRY_COMPARE(app.label("playStanding"), "Hint: Down");
        app.click({1, 0});
        app.press("Right Right");
        QTRY_COMPARE(app.label("playStanding"), "Won, and optimal!");
        app.press("Esc");
        QCOMPARE(app.rows(), "S... .B.T ....");
        QCOMPARE(app.document().history().undoText(), "Keep Path");
    }

    void pastedPathIsMarkedWhereItGoesWrong() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        QTest::keyClicks(&app.child<QLineEdit>("pathField"), "ssnw");
        app.settle();
        QCOMPARE(app.label("pathFinding"), "After move 2 the optimum is out of reach\nMove 4 (w) is blocked");
        QApplication::clipboard()->setText("dRR");
        app.press("Ctrl+V");
        app.settle();
        QVERIFY(app.label("pathFinding").endsWith("That is optimal"));
    }

    void veryLongPathAmongManyBoxesCanBePastedAndStepped() {
        WindowDriver app(crowdedBoard());
        QApplication::clipboard()->setText("400000(ew)");
        app.press("Ctrl+V");
        app.settle();
        QCOMPARE(app.label("pathFinding"),
                 "After move 2 the optimum is out of reach\nThe path ends before the board is won");
        app.workspace().pathCheck.show(799'999);
        QCOMPARE(app.label("step"), "Step 799999 of 800000");
        QTRY_COMPARE(app.workspace().scene().sprites.back().at, QPointF(1, 0));
    }

    void clickingTheTimelineJumpsThere() {
        WindowDriver app;
        auto& slider = app.child<QSlider>("slider");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() * 3 / 4, slider.height() / 2});
        QCOMPARE(app.label("step"), "Step 12 of 16");
    }

    void presentedStepIsWhole() {
        WindowDriver app;
        app.press("F11 F5 Space End");
        app.settle();
        QVERIFY(app.child<QLabel>("step").sizeHint().width() <= app.child<QLabel>("step").width());
    }

    void leapsFromPushToPush() {
        WindowDriver app(boxBoard("..... S.B.. ...T."));
        app.settle();
        QList<int> stops;
        for (const char* keys : {"Shift+Right", "Shift+Right", "Shift+Right", "Left Shift+Left", "Shift+Left"}) {
            app.press(keys);
            stops << app.workspace().timeline.position();
        }
        QCOMPARE(pathOf(app.document().board(), app.workspace().solver.current()->result), "eEneS");
        QCOMPARE(stops, QList({2, 5, 5, 2, 0}));
    }

    void presentingHidesTheAnswerUntilAskedFor() {
        WindowDriver app(twoTilts());
        app.settle();
        app.press("F11");
        QCOMPARE(app.label("bannerText") + app.label("headline"), "Board 1");
        QVERIFY(!app.workspace().scene().heat);
        app.press("A");
        QCOMPARE(app.label("bannerText"), "Board 1 · 2 tilts");
        app.press("Esc");
        QCOMPARE(app.label("headline"), "2 tilts");
    }
};

TILTBOX_TEST(SolvingTest);

} // namespace tiltbox::test

#include "solving_test.moc"
