#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/model/document/examples.h"

#include <QImageReader>
#include <QListView>

namespace tiltbox::test {

class GraphTest : public QObject {
    Q_OBJECT

    static void showGraph(WindowDriver& app, const char* key = "G") {
        app.settle();
        app.press(key);
        app.settle();
    }

    static QPoint pointOfState(WindowDriver& app, int node) {
        const auto& view = app.child<gui::GraphView>("graph");
        const QRectF rect = view.viewport()->rectOf(app.workspace().graphScene().graph->nodes()[node]);
        return view.mapTo(&app.window(), rect.center().toPoint());
    }

    static QString pathOnTimeline(WindowDriver& app) {
        const Board& board = app.document().board();
        return QString::fromStdString(puzzleOf(board).lettersOf(app.workspace().timeline.path()->moves()));
    }

private slots:
    void showsBesideTheBoardOrInItsPlace() {
        WindowDriver app(marbleBoard("R.. B.. ##. O.."));
        const auto shown = [&app] {
            app.settle();
            return std::pair(app.child<QWidget>("canvas").isVisible(), app.child<QWidget>("graph").isVisible());
        };
        QCOMPARE(shown(), std::pair(true, false));
        app.press("G");
        QCOMPARE(shown(), std::pair(true, true));
        app.press("Shift+G");
        QCOMPARE(shown(), std::pair(false, true));
        QVERIFY(app.child<QWidget>("graph").hasFocus());
        // It would give the answer away.
        app.press("P");
        QCOMPARE(shown(), std::pair(true, false));
        app.press("Esc");
        QCOMPARE(shown(), std::pair(false, true));
    }

    void saysWhichStatesItCounts() {
        WindowDriver app(gui::examples().levels.front().board);
        showGraph(app);
        QCOMPARE(app.label("graphExtent"), "184 states of (red, blue) that cost no more than the solution");
    }

    void keepsInStepWithTheTimeline() {
        WindowDriver app(gui::examples().levels.front().board);
        showGraph(app);
        for (const int step : {1, 2, 3}) {
            app.press("Right");
            const gui::GraphScene scene = app.workspace().graphScene();
            QCOMPARE(scene.graph->nodes()[scene.current].column, step);
            for (int node = 0; node < std::ssize(scene.graph->nodes()); ++node)
                QCOMPARE(scene.standingOf(node) == gui::GraphScene::Standing::InFrontier,
                         scene.graph->nodes()[node].column == step);
        }
        app.press("End");
        app.settle();
        const auto& view = app.child<QWidget>("graph");
        QVERIFY(
            view.rect().contains(view.mapFrom(&app.window(), pointOfState(app, app.workspace().graphScene().current))));
    }

    void clickingAStatePutsItOnTheBoard() {
        WindowDriver app(boxBoard("S.. .B. ..T"));
        showGraph(app);
        app.press("Ctrl+0");
        const std::shared_ptr<const learn::StateGraph> graph = app.workspace().graphScene().graph;
        for (int node = 1; node < std::ssize(graph->nodes()); ++node) {
            QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, pointOfState(app, node));
            const gui::Timeline& timeline = app.workspace().timeline;
            QCOMPARE(timeline.path()->stateAfter(timeline.position()),
                     graph->search().stateOf(graph->nodes()[node].entry));
            QCOMPARE(app.workspace().graphScene().current, node);
        }
    }

    void stepsThroughTheOtherSolutionsAndStopsWhereTheyPart() {
        WindowDriver app(boxBoard("S... .... ..BT"));
        showGraph(app);
        QCOMPARE(app.label("graphSolution"), "Optimal solution 1 of 3");
        QCOMPARE(pathOnTimeline(app), "sseE");
        app.press("J");
        QCOMPARE(app.label("graphSolution"), "Optimal solution 2 of 3\nIt parts from the first (green) at move 2");
        QCOMPARE(pathOnTimeline(app), "sesE");
        QCOMPARE(app.workspace().timeline.position(), 1);
        app.press("J");
        QCOMPARE(pathOnTimeline(app), "essE");
        app.press("J");
        QVERIFY(app.workspace().timeline.isAtRest());
        app.press("Shift+J");
        QCOMPARE(pathOnTimeline(app), "essE");
    }

    void panelShowsTheMovesOfTheSolutionThatIsChosen() {
        WindowDriver app(boxBoard("S... .... ..BT"));
        showGraph(app);
        auto& moves = app.child<QListView>("moves");
        const auto nameOfMove = [&moves](int index) {
            return moves.model()->index(index, 0).data(Qt::AccessibleTextRole).toString();
        };
        const QString second = nameOfMove(1);
        app.press("J");
        app.settle();
        QCOMPARE_NE(nameOfMove(1), second);
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.visualRect(moves.model()->index(2, 0)).center());
        QCOMPARE(pathOnTimeline(app), "sesE");
        QCOMPARE(app.workspace().timeline.position(), 3);
    }

    void goesRoundTheSolutionsOfSeveralBoxesFromTheSolvers() {
        WindowDriver app(boxBoard("####### ##..T.# #.B..T# #.S..B# #.....# #######"));
        showGraph(app);
        QSet<QString> seen;
        for (int press = 0; press < 3; ++press) {
            seen << pathOnTimeline(app);
            app.press("J");
        }
        QCOMPARE(seen.size(), 3);
        QVERIFY(app.workspace().timeline.isAtRest());
    }

    void pastItsLimitShowsTheSolutionsNeighbourhood() {
        Board large(PuzzleKind::Boxes, 20, 20);
        large.set({0, 0}, Cell(Piece::Player));
        large.set({3, 3}, Cell(Piece::Box));
        large.set({19, 19}, Cell(Piece::Target));
        WindowDriver app(large);
        showGraph(app);
        QVERIFY(app.label("graphExtent").endsWith("around the solution; the whole search has over 5,000"));
        QCOMPARE(std::ssize(app.workspace().graphScene().route), app.workspace().timeline.length());
    }

    void followsEditsAndHasNothingForAnUnfinishedBoard() {
        WindowDriver app(boxBoard("SB.T"));
        showGraph(app);
        QCOMPARE(app.workspace().graphScene().graph->solutionCount(), 1);
        app.click({0, 2});
        app.settle();
        QCOMPARE(app.workspace().graphScene().graph->solutionCount(), 0);
        app.click({0, 3}, Qt::RightButton);
        app.settle();
        QVERIFY(!app.workspace().graphScene().graph);
    }

    void picturesAndAnimationsAreOfTheViewThatIsShown() {
        WindowDriver app(boxBoard("S... .... ..BT"));
        showGraph(app, "Shift+G");
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.chooseFile(app.path("graph.svg"));
        app.press("Ctrl+P");
        QVERIFY(readFile(app.path("graph.svg")).contains("states of (box"));
        app.exportPicture("The solution as a GIF", app.path("graph.gif"));
        QCOMPARE(QImageReader(app.path("graph.gif")).imageCount(), 5);
    }
};

TILTBOX_TEST(GraphTest);

} // namespace tiltbox::test

#include "graph_test.moc"
