#include "app/window_driver.h"
#include "formats/path_text.h"
#include "gui/transfer/film.h"
#include "gui/views/common/board_list_model.h"

#include <QListView>
#include <QPushButton>

namespace tiltbox::test {

class BestKnownTest : public QObject {
    Q_OBJECT

    static const gui::Answer* answerOf(WindowDriver& app) { return app.workspace().solver.current(); }

    /// Until the search has proved the pushes. It is then stopped, for it would never prove the moves.
    static void proveAndStop(WindowDriver& app) {
        QVERIFY(QTest::qWaitFor([&] { return answerOf(app) && answerOf(app)->result.isDepthProved(); }, 60'000));
        app.trigger("stop");
        app.settle();
    }

    static QString listed(WindowDriver& app) {
        return gui::BoardListModel(app.workspace(), nullptr).index(0).data(gui::BoardListModel::kAnswerRole).toString();
    }

private slots:
    void firstSolutionIsSteppedThroughWhileTheSearchGoesOn() {
        WindowDriver app(eightBoxes());
        QTRY_VERIFY_WITH_TIMEOUT(app.label("standing").startsWith("53 pushes, the fewest;"), 60'000);
        QVERIFY(app.workspace().solver.isRunning());
        QVERIFY(app.label("standing").endsWith("moves, the best so far") && !app.label("detail").contains("Optimal"));
        app.press("End");
        QVERIFY(app.workspace().timeline.path()->solves() && app.workspace().timeline.position() > 53);
    }

    void listCopyAndPictureSayThatItIsNotProved() {
        WindowDriver app(eightBoxes());
        proveAndStop(app);
        QVERIFY(listed(app).startsWith("53 pushes, ≤"));
        QVERIFY(gui::Film{*answerOf(app)}.pictureAt(std::nullopt).caption.endsWith("the best so far"));
        QString notice;
        connect(&app.workspace(), &gui::Workspace::notice, this, [&](const QString& text) { notice = text; });
        app.trigger("copyPath");
        QVERIFY(notice.contains("not proved optimal"));
        QVERIFY(PlayedPath(eightBoxes(), readPath(PuzzleKind::Boxes, QApplication::clipboard()->text())).solves());
    }

    void betterSolutionWaitsUntilThePlaybackIsLeft() {
        WindowDriver app(boxBoard("S.B.T ....."));
        app.settle();
        app.trigger("solveLive");
        // A depth limit ends the search before it can improve on the path that it is given.
        app.document().editBoard(boxBoard("S.B..T ......"), "Edit");
        app.workspace().solver.remember(app.document().current().revision,
                                        {Solution{readPath(PuzzleKind::Boxes, u"sneEEE"), {3, 6}}, 1});
        app.workspace().solver.setLimits({.depth = 0});
        app.workspace().solver.solve();
        app.settle();
        QCOMPARE(app.label("headline"), "3 pushes, 6 moves");
        QCOMPARE(listed(app), "1–3 pushes");
        app.press("Right Right");

        app.workspace().solver.setLimits({});
        app.workspace().solver.solve();
        app.settle();
        QCOMPARE(app.workspace().timeline.position(), 2);
        QCOMPARE(app.workspace().timeline.length(), 6);
        QCOMPARE(app.child<QListView>("moves").model()->rowCount(), 6);
        QCOMPARE(app.label("bannerText"), "A better solution has been found: 3 pushes, 4 moves");
        app.child<QPushButton>("bannerButton").click();
        QCOMPARE(app.workspace().timeline.length(), 4);
    }

    void goingOnKeepsWhatWasFoundAndProved() {
        WindowDriver app(eightBoxes());
        proveAndStop(app);
        const Cost before = answerOf(app)->result.bestCost();
        app.workspace().solver.setLimits({.seconds = 0});
        app.workspace().solver.solve();
        app.settle();
        QCOMPARE(answerOf(app)->result.status, Status::Limit);
        app.child<QPushButton>("more").click();
        app.settle();
        QVERIFY(answerOf(app)->result.bestCost() == before && answerOf(app)->result.lowerBound == 53);
    }

    void playTestWorksFromTheBestKnownAndStartsNoSearch() {
        WindowDriver app(eightBoxes());
        proveAndStop(app);
        app.trigger("playTest");
        QVERIFY(!app.workspace().solver.isRunning());
        QTRY_COMPARE(app.label("playStanding"), "Still on a path as good as the best known.");
        app.trigger("hint");
        QTRY_VERIFY(app.label("playStanding").startsWith("Hint, from the best way known: "));
        app.press("Down Up");
        QTRY_VERIFY_WITH_TIMEOUT(
            app.label("playStanding").contains(QRegularExpression("53 pushes, the fewest|as good as")), 60'000);
        app.press("Right Right Down Left");
        QTRY_VERIFY(app.label("playStanding").contains("dead square"));
        QCOMPARE(app.workspace().scene().faults, (std::vector<Position>{{2, 1}}));
    }

    void whatIfSaysThatItIsFromTheBestKnown() {
        WindowDriver app(eightBoxes());
        proveAndStop(app);
        app.workspace().heatView.setMode(gui::HeatMode::WhatIf);
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace().heatView.heat(), 60'000);
        QVERIFY(app.workspace().heatView.heat()->caption.contains("best solutions known"));
        app.trigger("stop");
    }

    void noSolutionShowsWhy() {
        WindowDriver app(boxBoard(".BB.TT .....S"));
        app.settle();
        QCOMPARE(app.label("headline"), "No solution");
        QCOMPARE(app.label("standing"), "The marked boxes hold each other in place for ever");
        QCOMPARE(app.workspace().scene().faults, (std::vector<Position>{{0, 1}, {0, 2}}));
        QCOMPARE(gui::Film{*answerOf(app)}.pictureAt(std::nullopt).panes.front().scene.faults.size(), 2);
    }
};

TILTBOX_TEST(BestKnownTest);

} // namespace tiltbox::test

#include "best_known_test.moc"
