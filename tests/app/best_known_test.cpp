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
        QTRY_VERIFY_WITH_TIMEOUT(
            app.label("standing").endsWith("No solution has fewer pushes, but one may have fewer moves."), 60'000);
        QVERIFY(app.workspace().solver.isRunning());
        QCOMPARE(app.label("headline"), "53 pushes");
        app.press("End");
        QVERIFY(app.workspace().playback.route()->path().solves() && app.timeline().position() > 53);
    }

    void crowdOfMarblesIsSteppedThroughAndHintedBeforeAnyProof() {
        WindowDriver app(thirtyMarbles());
        QTRY_VERIFY_WITH_TIMEOUT(app.label("standing").startsWith("Not proved optimal: at least"), 60'000);
        app.trigger("stop");
        app.settle();
        QVERIFY(listed(app).contains(QRegularExpression(R"(^\d+–\d+ tilts$)")));
        app.press("End");
        QVERIFY(app.workspace().playback.route()->path().solves() && app.timeline().position() > 0);
        app.press("Ctrl+3 H");
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace().game.hint().has_value(), 60'000);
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
        QCOMPARE(app.label("standing"),
                 "6 moves, with the walks. Not proved optimal: at least 1 push. It is the path “Best found”.");
        QCOMPARE(listed(app), "1–3 pushes");
        app.press("Right Right");

        app.workspace().solver.setLimits({});
        app.workspace().solver.solve();
        app.settle();
        QCOMPARE(app.timeline().position(), 2);
        QCOMPARE(app.timeline().length(), 6);

        QCOMPARE(app.label("offer"), "This solution is better than the one on the board.");
        app.clickOn("offerButton");
        QCOMPARE(app.timeline().length(), 4);
    }

    void goingOnKeepsWhatWasFoundAndProved() {
        WindowDriver app(eightBoxes());
        proveAndStop(app);
        const Cost before = answerOf(app)->result.bestCost();
        app.workspace().solver.setLimits({.seconds = 0});
        app.workspace().solver.solve();
        app.settle();
        QCOMPARE(answerOf(app)->result.status, Status::Limit);
        app.clickOn("offerButton");
        app.settle();
        QVERIFY(answerOf(app)->result.bestCost() == before && answerOf(app)->result.lowerBound == 53);
    }

    void playWorksFromTheBestKnownAndStartsNoSearch() {
        WindowDriver app(eightBoxes());
        proveAndStop(app);
        app.trigger("playTest");
        QVERIFY(!app.workspace().solver.isRunning());
        QTRY_COMPARE(app.label("playStanding"), "Your move.");
        app.clickOn("showOptimum");
        app.trigger("hint");
        QTRY_VERIFY(app.label("playStanding").startsWith("Hint, from the best way known: "));
        app.press("Down Up");
        QTRY_VERIFY_WITH_TIMEOUT(
            app.label("playStanding").contains(QRegularExpression("53 pushes, the fewest|as good as")), 60'000);
        app.press("Right Right Down Left");
        QTRY_VERIFY(app.label("playStanding").contains("dead square"));
        QTRY_COMPARE(app.scene().faults, (std::vector<Position>{{2, 1}}));
    }

    void whatIfSaysThatItIsFromTheBestKnown() {
        WindowDriver app(eightBoxes());
        proveAndStop(app);
        app.press("W");
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace().whatIf.heat(), 60'000);
        QVERIFY(app.workspace().whatIf.heat()->caption.contains("best solutions known"));
        app.trigger("stop");
    }

    void noSolutionShowsWhy() {
        WindowDriver app(boxBoard(".BB.TT .....S"));
        app.settle();
        QCOMPARE(app.label("headline"), "No solution");
        QCOMPARE(app.label("standing"), "The marked boxes hold each other in place for ever");
        QCOMPARE(app.scene().faults, (std::vector<Position>{{0, 1}, {0, 2}}));
        QCOMPARE(gui::Film{*answerOf(app)}.pictureAt(std::nullopt).panes.front().boards.front().faults.size(), 2);
    }
};

TILTBOX_TEST(BestKnownTest);

} // namespace tiltbox::test

#include "best_known_test.moc"
