#include "app/window_driver.h"
#include "gui/views/search/state_strip.h"
#include "support/test_main.h"

#include <QSignalSpy>

namespace tiltbox::test {

class HeatmapTest : public QObject {
    Q_OBJECT

    static void openSearch(WindowDriver& app, int depth) {
        app.press("Ctrl+2");
        app.settle();
        app.timeline().seek(depth);
    }

    /// As rows: * for the frontier, a digit for an earlier depth or a walk, and else a dot.
    static QString mapOf(WindowDriver& app, int index) {
        const gui::Scene& scene = app.scene(index);
        QString rows;
        for (int cell = 0; cell < scene.board.cellCount(); ++cell) {
            const gui::HeatCell& heat = scene.heat->cells[cell];
            if (cell > 0 && cell % scene.board.columns() == 0)
                rows += u' ';
            if (heat.kind == gui::HeatCell::Empty || heat.kind == gui::HeatCell::Frontier)
                rows += heat.kind == gui::HeatCell::Empty ? u'.' : u'*';
            else
                rows += gui::labelOf(heat);
        }
        return rows;
    }

    static std::size_t listedStates(WindowDriver& app) {
        QTest::qWait(1);
        return app.child<gui::StateStrip>("stateStrip").states().size();
    }

    /// Of the labels in sight, how many count states.
    static std::ptrdiff_t countsInSight(WindowDriver& app) {
        QTest::qWait(1);
        return std::ranges::count_if(app.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains(QRegularExpression(R"(\d (new )?states?\b)"));
        });
    }

private slots:
    void eachMarbleHasAMapOfItsOwn() {
        WindowDriver app(marbleBoard("R.. B.. ##. O.."));
        openSearch(app, 1);
        QCOMPARE(mapOf(app, 0), "0.* ... ... ...");
        QCOMPARE(mapOf(app, 1), "... 0.* ... ...");
        QCOMPARE(app.scene(0).title.text + " / " + app.scene(1).title.text, "Where red can be / Where blue can be");
        QCOMPARE(app.label("frontierCount"), "1 new state");
        QCOMPARE(listedStates(app), 1);
        QVERIFY(app.scene(0).route.empty() && app.scene(0).sprites.size() == 1);
    }

    void cellThatTheFrontierComesBackToShowsThePresentDepth() {
        WindowDriver app(marbleBoard("R... .... .B.. ..#O"));
        openSearch(app, 1);
        QCOMPARE(gui::labelOf(app.scene(0).heat->cells[3]), "1");
        app.timeline().seek(2);
        QCOMPARE(app.scene(0).heat->cells[3].kind, gui::HeatCell::Frontier);
        QCOMPARE(gui::labelOf(app.scene(0).heat->cells[3]), "2");
    }

    void pointingAtACellNarrowsTheOtherMap() {
        WindowDriver app(marbleBoard("R... .... .B.. ..#O"));
        openSearch(app, 1);
        QCOMPARE(mapOf(app, 1), ".*.. .... *0.* .*..");
        QCOMPARE(listedStates(app), 4);
        app.pointAt({0, 3});
        QCOMPARE(mapOf(app, 1), ".... .... ...* ....");
        QCOMPARE(listedStates(app), 1);
        app.pointAt({2, 0}, 1);
        QCOMPARE(mapOf(app, 0), "*... .... .... ....");
    }

    void boxStepsByPushesAndThePlayersMapShowsTheWalks() {
        WindowDriver app(boxBoard("S.... ..... ..B.. ..... ....T"));
        openSearch(app, 2);
        // It is never pushed back onto a cell that it has had with the player free to walk round it.
        QCOMPARE(mapOf(app, 0), "..*.. .*1*. *101* .*1*. ..*..");
        app.pointAt({2, 2});
        QCOMPARE(mapOf(app, 1), "01234 12345 23.56 34567 45678");
        QCOMPARE(app.scene(1).title.text, "The player, with the box at (3,\u00a03), in moves");
    }

    void paintingWorksHereAndTheMapFollows() {
        WindowDriver app(boxBoard("SB...T"));
        openSearch(app, 4);
        QCOMPARE(mapOf(app, 0), ".0123*");
        QVERIFY(app.label("frontierAbout").endsWith("so the search stops here."));
        app.click({0, 4});
        app.settle();
        QCOMPARE(mapOf(app, 0), ".01*..");
        QVERIFY(app.label("frontierAbout").endsWith("so there is no solution."));
    }

    void opensPartOfTheWayIntoTheSearchAndPlaysIt() {
        WindowDriver app(boxBoard("SB...T"));
        app.press("Ctrl+2");
        app.settle();
        QCOMPARE(app.label("step"), "After 3 pushes");
        app.press(". . Space");
        QTRY_COMPARE(app.label("step"), "After 4 pushes");
    }

    void unfinishedBoardIsShownOnceToBePainted() {
        WindowDriver app(boxBoard("SB.."));
        openSearch(app, 0);
        QVERIFY(app.label("frontierCount") == "Unfinished" && !app.shows("secondMap"));
        app.press("4");
        app.click({0, 3});
        app.settle();
        QVERIFY(app.shows("secondMap") && app.scene().heat);
    }

    void cellCursorOnAWallLeavesTheWindowAtRest() {
        WindowDriver app(boxBoard("SB.T .#.."));
        openSearch(app, 1);
        app.press("C");
        app.settle();
        QTest::qWait(20);
        const QSignalSpy changes(&app.workspace(), &gui::Workspace::changed);
        QTest::qWait(30);
        QCOMPARE(changes.size(), 0);
    }

    void searchThatWentOnOutOfSightCanBeSteppedToItsEnd() {
        WindowDriver app(endlessBoard());
        app.workspace().solver.stop();
        app.workspace().solver.setLimits({.depth = 2});
        openSearch(app, 0);
        app.press("Ctrl+1");
        app.workspace().solver.setLimits({.depth = 15});
        app.workspace().solver.solve();
        app.settle();
        app.press("Ctrl+2");
        QCOMPARE(app.timeline().length(), 15);
    }

    void aScreenHasOneCountOfStates() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        app.settle();
        QCOMPARE(countsInSight(app), 0);
        for (const char* key : {"M", "G"}) {
            app.press(key);
            app.settle();
            QCOMPARE(countsInSight(app), 1);
        }
    }

    void searchThatIsTooLargeIsDrawnFromTheSolversTrace() {
        WindowDriver app(endlessBoard());
        app.workspace().solver.stop();
        app.workspace().solver.setLimits({.depth = 15});
        app.workspace().solver.solve();
        openSearch(app, 2);
        const gui::LiveHeatmaps& heatmaps = app.workspace().heatmaps;
        QVERIFY(heatmaps.tracedAnswer() && listedStates(app) > 0);

        app.press("End");
        QCOMPARE(listedStates(app), 0);
        const std::vector<gui::HeatCell> cells = app.scene().heat->cells;
        const auto inFrontier = std::ranges::find(cells, gui::HeatCell::Frontier, &gui::HeatCell::kind) - cells.begin();
        const Token red{Piece::Red, endlessBoard().positionOf(static_cast<int>(inFrontier))};
        app.pointAt(red.at);
        QTRY_VERIFY_WITH_TIMEOUT(listedStates(app) > 0, 60'000);
        for (const gui::ReachedState& listed : heatmaps.current()->listed)
            QVERIFY(std::ranges::count(listed.state, red) == 1 && listed.cost.depth == app.timeline().position());
    }
};

TILTBOX_TEST(HeatmapTest);

} // namespace tiltbox::test

#include "heatmap_test.moc"
