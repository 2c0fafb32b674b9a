#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/model/document/examples.h"
#include "gui/views/search/graph_view.h"
#include "support/test_main.h"

#include <QImageReader>

namespace tiltbox::test {

class GraphTest : public QObject {
    Q_OBJECT

    static void showGraph(WindowDriver& app) {
        app.settle();
        app.press("G");
        app.settle();
    }

    static const gui::GraphScene& sceneOf(WindowDriver& app) {
        QTest::qWait(1);
        return app.child<gui::GraphView>("graphView").scene();
    }

    static QPoint pointOfState(WindowDriver& app, int node) {
        const auto& view = app.child<gui::GraphView>("graphView");
        return view.mapTo(&app.window(), view.viewport()->rectOf(sceneOf(app).graph->nodes()[node]).center().toPoint());
    }

private slots:
    void saysWhichStatesItCounts() {
        WindowDriver app(gui::examples().levels.front().board);
        showGraph(app);
        QCOMPARE(app.label("graphCount") + u' ' + app.label("graphExtent"),
                 "184 states are reached before the search stops at its win");
    }

    void keepsInStepWithTheTimeline() {
        WindowDriver app(gui::examples().levels.front().board);
        showGraph(app);
        for (const int step : {1, 2, 3}) {
            app.press("Right");
            const gui::GraphScene& scene = sceneOf(app);
            QCOMPARE(scene.graph->nodes()[scene.current].column, step);
            for (int node = 0; node < std::ssize(scene.graph->nodes()); ++node)
                QCOMPARE(scene.standingOf(node) == gui::GraphScene::Standing::InFrontier,
                         scene.graph->nodes()[node].column == step);
        }
        app.press("End");
        app.settle();
        const auto& view = app.child<QWidget>("graphView");
        QVERIFY(view.rect().contains(view.mapFrom(&app.window(), pointOfState(app, sceneOf(app).current))));
    }

    void opensWithTheWholeSolutionInSight() {
        // Microban 1, by David W. Skinner. Its solution runs far below the start.
        WindowDriver app(boxBoard("####.. #.T#.. #..### #*S..# #..B.# #..### ####.."));
        app.window().resize(1366, 690);
        showGraph(app);
        const gui::GraphScene& scene = sceneOf(app);
        const gui::GraphViewport view = *app.child<gui::GraphView>("graphView").viewport();
        QCOMPARE(scene.route.size(), 8);
        for (int edges = 0; edges <= 8; ++edges)
            QVERIFY(view.body().contains(view.rectOf(scene.graph->nodes()[scene.nodeOnRoute(edges)])));
    }

    void withBoxesAColumnIsAPushAndAClickPicksAState() {
        WindowDriver app(boxBoard("S... .B.. .... ...T"));
        showGraph(app);
        app.press("Ctrl+0");
        const std::shared_ptr<const learn::StateGraph> graph = sceneOf(app).graph;
        QCOMPARE(graph->columns().size(), 5);
        for (int node = 1; node < std::ssize(graph->nodes()); ++node) {
            QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, pointOfState(app, node));
            QCOMPARE(sceneOf(app).current, node);
            QCOMPARE(app.timeline().position(), graph->entryOf(node).cost.depth);
        }
    }

    void goesRoundTheBestSolutions() {
        WindowDriver app(boxBoard("S... .B.. .... ...T"));
        showGraph(app);
        QCOMPARE(app.label("graphSolution"), "The blue line is solution 1 of the 2 best in this graph.");
        const std::vector<int> first = sceneOf(app).route;
        app.press("J");
        QVERIFY(sceneOf(app).route != first && app.label("graphSolution").contains("solution 2 of"));
        app.press("J");
        QCOMPARE(sceneOf(app).route, first);
    }

    void largeGraphIsCutDownToTheSolutionUntilMoreIsAskedFor() {
        Board large(PuzzleKind::Boxes, 20, 20);
        large.set({0, 0}, Cell(Piece::Player));
        large.set({3, 3}, Cell(Piece::Box));
        large.set({19, 19}, Cell(Piece::Target));
        WindowDriver app(large);
        showGraph(app);
        QCOMPARE(app.label("graphExtent"), "are drawn, of many more: the solution and its neighbours");
        QCOMPARE(sceneOf(app).route.size(), 32);
        app.child<QAbstractButton>("manyStates").click();
        app.settle();
        QCOMPARE(sceneOf(app).graph->extent(), learn::StateGraph::Extent::Whole);
    }

    void followsEditsAndHasNothingForAnUnfinishedBoard() {
        WindowDriver app(boxBoard("SB.T"));
        showGraph(app);
        QCOMPARE(sceneOf(app).graph->solutionCount(), 1);
        app.document().editBoard(boxBoard("SB#T"), "Edit");
        app.settle();
        QCOMPARE(sceneOf(app).graph->solutionCount(), 0);
        app.document().editBoard(boxBoard("SB#."), "Edit");
        app.settle();
        QVERIFY(!sceneOf(app).graph);
    }

    void presentationHidesWhatIsAhead() {
        WindowDriver app(boxBoard("SB..T"));
        showGraph(app);
        app.press("F11 Right");
        QVERIFY(sceneOf(app).route.empty() && sceneOf(app).standingOf(2) == gui::GraphScene::Standing::Hidden);
        app.press("A");
        QCOMPARE(sceneOf(app).route.size(), 3);
    }

    void picturesAndAnimationsAreOfTheViewThatIsShown() {
        WindowDriver app(boxBoard("SB..T"));
        showGraph(app);
        app.exportPicture("As in the window", app.path("graph.svg"));
        QVERIFY(readFile(app.path("graph.svg")).contains(">3 pushes</text>"));
        app.exportPicture("The search as a GIF", app.path("graph.gif"));
        QCOMPARE(QImageReader(app.path("graph.gif")).imageCount(), 4);
    }
};

TILTBOX_TEST(GraphTest);

} // namespace tiltbox::test

#include "graph_test.moc"
