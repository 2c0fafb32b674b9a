#include "app/window_driver.h"
#include "gui/model/document/examples.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTreeWidget>

namespace tiltbox::test {

class SolvingTest : public QObject {
    Q_OBJECT

    static Board twoTilts() { return marbleBoard("##### #R..# #B#O# #####"); }

private slots:
    void opensOnASolvedExampleWithItsRouteAndNoHeat() {
        WindowDriver app;
        QCOMPARE(app.label("headline"), "16 tilts");
        QCOMPARE(app.label("validity"),
                 "✓ Valid input for problem 13460\nIts output is -1, for it allows only 10 tilts");
        QVERIFY(!app.scene().heat && !app.scene().route.empty());
        const QAbstractItemModel& list = *app.child<QListView>("boardList").model();
        QTRY_COMPARE(list.index(3, 0).data(Qt::AccessibleTextRole), "Two judges, 11 tilts");
    }

    void examplesTeachWhatTheySay() {
        std::vector<Cost> costs;
        for (const Level& level : gui::examples().levels)
            costs.push_back(solve(level.board).cost);
        const std::vector<Cost> expected{{16, 16}, {3, 3},  {10, 10}, {11, 11}, {},     {4, 4},
                                         {3, 18},  {5, 10}, {7, 11},  {},       {7, 24}};
        QCOMPARE(costs, expected);
    }

    void arrowKeysStepTheSolutionAndAClickRewinds() {
        WindowDriver app(twoTilts());
        app.settle();
        app.press("Right");
        QCOMPARE(app.label("step"), "After 1 tilt");
        app.press("End");
        QCOMPARE(app.child<QAbstractSlider>("track").value(), 2);
        QCOMPARE(app.scene().sprites.size(), 2);
        app.click({1, 2});
        QCOMPARE(app.label("step"), "Start");
        QCOMPARE(app.document().board(), twoTilts());

        const auto& moves = app.child<QListView>("moves");
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.visualRect(moves.model()->index(1, 0)).center());
        QCOMPARE(app.label("step"), "After 1 tilt");
    }

    void severalBoxesGetAListOfLegs() {
        WindowDriver app(boxBoard("SB.T. ..... .B... .T..."));
        app.settle();
        const auto& legs = app.child<QTreeWidget>("legs");
        QVERIFY(legs.isVisible() && !app.shows("moves"));
        QCOMPARE(legs.topLevelItemCount(), 2);
        QCOMPARE(legs.topLevelItem(0)->text(0).replace(QChar::Nbsp, u' '), "(1, 2) → target");
        QTest::mouseClick(legs.viewport(), Qt::LeftButton, {}, legs.visualItemRect(legs.topLevelItem(1)).center());
        QCOMPARE(app.label("step"), "Leg 2 of 2");
        app.press("Up");
        QTRY_COMPARE(app.label("step"), "Start");
    }

    void solvePlaysTheSolutionFromAnyTab() {
        WindowDriver app(twoTilts());
        app.press("Ctrl+2 F5");
        QTRY_COMPARE(app.label("step"), "After 2 tilts");
        QVERIFY(app.shows("designTab") && !app.scene().heat);
    }

    void showsHowAnEditChangedTheAnswer() {
        WindowDriver app(boxBoard("SB.T.."));
        app.settle();
        app.drag({{0, 3}, {0, 5}});
        app.settle();
        QCOMPARE(app.label("change"), "was 2");
        app.trigger("solveLive");
        app.drag({{0, 5}, {0, 2}});
        QCOMPARE(app.label("headline"), "4 pushes");
        QVERIFY(!app.child<QLabel>("headline").isEnabled());
        app.press("F5");
        app.settle();
        QCOMPARE(app.label("headline"), "1 push");
    }

    void editDuringALongSolveNeverShowsAStaleAnswer() {
        WindowDriver app(endlessBoard());
        gui::LiveSolver& solver = app.workspace().solver;
        QTRY_VERIFY_WITH_TIMEOUT(solver.current(), 60'000);
        QCOMPARE(app.label("headline"), "Searching…");
        QVERIFY(app.label("standing").contains("Proved so far: at least"));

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
        app.clickOn("offerButton");
        app.settle();
        QVERIFY(app.workspace().solver.current()->result.states > states);
    }

    void whatIfShowsWhichCellsMatter() {
        WindowDriver app(twoTilts());
        app.settle();
        app.press("W");
        app.settle();
        QVERIFY(app.boardView().describeCell({1, 2}).endsWith("leaves no solution"));
        QVERIFY(app.boardView().describeCell({0, 0}).endsWith(": Wall"));
    }

    void pastedPathIsMarkedWhereItGoesWrong() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.clickOn("pathFold");
        QTest::keyClicks(&app.child<QLineEdit>("pathField"), "ssnw");
        app.settle();
        QCOMPARE(app.label("pathFinding"), "After move 2 the optimum is out of reach\nMove 4 (w) is blocked");
        app.clickOn("track");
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
        app.timeline().seek(799'999);
        QCOMPARE(app.label("step"), "Leg 1 of 1");
        QTRY_COMPARE(app.scene().sprites.back().at, QPointF(1, 0));
    }

    void veryLongPathStaysOutOfItsField() {
        WindowDriver app(boxBoard("S..BT"));
        app.clickOn("pathFold");
        app.clickOn("pathField");
        QApplication::clipboard()->setText(QString("ew").repeated(5000));
        app.press("Ctrl+V");
        app.settle();
        const auto& field = app.child<QLineEdit>("pathField");
        QCOMPARE(field.text() + field.placeholderText(), "10,000 letters. Paste to replace");
        QCOMPARE(app.timeline().length(), 10'000);
        QCOMPARE(app.workspace().keptPaths.all().size(), 1);
    }

    void clickingTheTimelineJumpsThere() {
        WindowDriver app;
        auto& slider = app.child<QAbstractSlider>("track");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() * 3 / 4, slider.height() / 2});
        QCOMPARE(app.label("step"), "Next: tilt 13 of 16");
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
            stops << app.timeline().position();
        }
        QCOMPARE(pathOf(app.document().board(), app.workspace().solver.current()->result), "eEneS");
        QCOMPARE(stops, QList({2, 5, 5, 2, 0}));
    }

    void presentingHidesTheAnswerUntilAskedFor() {
        WindowDriver app(twoTilts());
        app.settle();
        app.press("F11");
        QCOMPARE(app.label("slideTitle") + app.label("headline"), "Board 1");
        QVERIFY(app.scene().route.empty());
        app.press("A");
        QVERIFY(!app.scene().route.empty());
        QCOMPARE(app.label("slideTitle"), "Board 1 · 2 tilts");
        app.press("Esc");
        QCOMPARE(app.label("headline"), "2 tilts");
    }
};

TILTBOX_TEST(SolvingTest);

} // namespace tiltbox::test

#include "solving_test.moc"
