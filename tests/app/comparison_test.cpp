#include "app/cli_driver.h"
#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/model/search/lesson_panes.h"

#include <QComboBox>
#include <QImageReader>

namespace tiltbox::test {

class ComparisonTest : public QObject {
    Q_OBJECT

    static void choose(WindowDriver& app, const char* chooser, const char* id) {
        auto& box = app.child<QComboBox>(chooser);
        QVERIFY2(box.findData(id) >= 0, id);
        emit box.activated(box.findData(id));
        app.settle();
    }

    static void openSearch(WindowDriver& app) {
        app.press("Ctrl+2");
        app.settle();
    }

    /// A letter for each cell: frontier, earlier, either of those from the goal, or none.
    static QString kindsOf(const gui::Scene& scene) {
        QString kinds;
        for (const gui::HeatCell& cell : scene.heat->cells)
            kinds += QStringView(u".fe?Gg")[cell.kind];
        return kinds;
    }

    static QString conclusionOf(const Board& board, const char* first, const char* second) {
        const gui::LessonRun run(gui::LessonSetup::ofIds(board, first, second), usualJudge(board.kind()));
        gui::Picture picture;
        gui::addLesson(picture, run, {gui::Pace::ByState, run.length(gui::Pace::ByState)});
        return picture.conclusion.value_or("none");
    }

private slots:
    void searchThatHasEndedShowsWhatItTookAboveWhatStillWaits() {
        const gui::LessonRun run(gui::LessonSetup::ofIds(boxBoard("S.... .B..T ....."), "bfs", "astar"),
                                 usualJudge(PuzzleKind::Boxes));
        gui::Picture picture;
        gui::addLesson(picture, run, {gui::Pace::ByState, run.length(gui::Pace::ByState)});
        QCOMPARE(kindsOf(picture.panes.front().boards.front()).mid(6, 4), "eeee");
    }

    void firstViewIsOneAlgorithmAndItsHeatmap() {
        WindowDriver app(boxBoard("S... .B.T ...."));
        openSearch(app);
        QCOMPARE(app.child<QComboBox>("algorithm").currentText(), "Dijkstra: pushes, then moves");
        QCOMPARE(app.child<QComboBox>("comparison").currentText(), "Compare with…");
        QVERIFY(app.shows("firstMap") && !app.shows("firstBoard") && !app.shows("pseudocode"));
    }

    void twoSearchesShareATimelineOfStatesAndEndWithWhyTheyDiffer() {
        WindowDriver app(boxBoard(".....# ..#... .TSB.."));
        openSearch(app);
        choose(app, "comparison", "bfs");
        QVERIFY(app.label("firstOutcome").startsWith("Answer: 2 pushes, "));
        QVERIFY(app.label("secondOutcome").startsWith("Answer: 4 pushes, "));
        QCOMPARE(app.label("lessonMessage"),
                 "Dijkstra finds the fewest pushes, then moves, and BFS finds the fewest moves.");
        QVERIFY(app.shows("foundPaths"));
        app.press("Home Right Right");
        QCOMPARE(app.label("firstOutcome") + " / " + app.label("secondOutcome"), "2 states taken / 2 states taken");
        QVERIFY(!app.shows("foundPaths"));
        app.press("F7");
        QCOMPARE(app.timeline().position(), 10);
        app.press("G");
        QVERIFY(app.shows("secondGraph") && app.timeline().position() == 2);
    }

    void lineByLineTooTheyTakeTheirStatesTogether() {
        const Board board = boxBoard("S.... ..B.. ....T .....");
        const gui::LessonRun run(gui::LessonSetup::ofIds(board, "bidirectional", "bfs"), usualJudge(board.kind()));
        for (std::size_t state = 0; state < run.search(0).takingSteps().size(); ++state)
            for (const int side : {0, 1})
                QCOMPARE(run.stepAt(side, gui::Pace::ByLine, run.stateStarts()[state]),
                         run.search(side).takingSteps()[state]);
        QCOMPARE(run.stepAt(1, gui::Pace::ByLine, run.length(gui::Pace::ByLine)), run.search(1).lastStep());
    }

    void paintingChangesBoth() {
        WindowDriver app(boxBoard("S..T ...."));
        openSearch(app);
        choose(app, "comparison", "astar");
        QCOMPARE(app.label("secondOutcome"), "Answer: 3 moves · 4 states taken");
        app.click({0, 2}, Qt::LeftButton);
        app.settle();
        QVERIFY(app.label("firstOutcome").startsWith("Answer: 5 moves") &&
                app.label("secondOutcome").startsWith("Answer: 5 moves"));
    }

    void plainMazeHasOneMapAndBecomesABoxBoardWithABox() {
        WindowDriver app(boxBoard("S...T"));
        openSearch(app);
        QCOMPARE(app.label("takenCount"), "5 states taken");
        QVERIFY(!app.shows("secondBoard"));
        QCOMPARE(gui::labelOf(app.scene().heat->cells[4]), "4");
        app.press("3");
        app.click({0, 2});
        app.settle();
        QVERIFY(app.shows("secondMap") && !app.workspace().editor.isInGesture());
    }

    void twoFrontiersMeet() {
        WindowDriver app(boxBoard("S.....T"));
        openSearch(app);
        choose(app, "algorithm", "bidirectional");
        QCOMPARE(kindsOf(app.scene()), "eeefggg");
        QCOMPARE(app.scene().highlights, (std::vector<Position>{{0, 3}}));
    }

    void cellOfAStarHasItsEstimate() {
        WindowDriver app(boxBoard(".S..T"));
        openSearch(app);
        choose(app, "algorithm", "astar");
        QCOMPARE(gui::describeHeat(*app.scene().heat, 0), "g 1 + h 4 = f 5");
    }

    void pointingNarrowsTheOtherMapOfAnyAlgorithm() {
        WindowDriver app(marbleBoard("R... .... .B.. ..#O"));
        openSearch(app);
        choose(app, "algorithm", "dfs");
        app.timeline().seek(1);
        app.pointAt({0, 3});
        QTRY_COMPARE(kindsOf(app.scene(1)), "...........f....");
    }

    void sentenceNamesACauseThatTheRunsBearOut() {
        const Board open = boxBoard("....... ....... .S...T. ....... .......");
        QVERIFY(conclusionOf(open, "bfs", "astar").startsWith("Its bound h steers A* "));
        QVERIFY(conclusionOf(open, "bidirectional", "bfs").startsWith("Each wave of Bidirectional BFS "));
        QVERIFY(conclusionOf(open, "dfs", "bfs").startsWith("DFS happens to set off the right way"));
        QVERIFY(conclusionOf(boxBoard("TS...."), "dfs", "bfs").startsWith("DFS goes deep in other directions"));
        QVERIFY(conclusionOf(open, "no-visited", "astar").startsWith("There is no visited set"));
        QVERIFY(
            conclusionOf(boxBoard("S..#T"), "dfs", "astar").startsWith("With no solution, the order does not help"));
        QVERIFY(conclusionOf(boxBoard("SB.T"), "astar", "target-blocks").startsWith("The mistake makes no difference"));
        QVERIFY(conclusionOf(boxBoard("##.... ..B#.. .T..#. S..... ...... ....##"), "bfs", "bidirectional")
                    .startsWith("Both find the fewest moves, but"));
    }

    void limitOfAMistakeIsNotPutOnAnotherAlgorithm() {
        const Board board = marbleBoard("######## #.#....# #.#....# #......# #O.B.R.# #..#...# #..#...# ########");
        QCOMPARE(conclusionOf(board, "dfs", "nine-tilts"),
                 "The mistake does no harm on this board, so here it finds the fewest tilts. "
                 "DFS finds whichever path it comes to first.");
    }

    void anyPairCanBeDrawnAtEitherPace() {
        for (const Board& board :
             {boxBoard("S.. .BT"), boxBoard("S.#T"), boxBoard("+."), marbleBoard("R.B .#O"), marbleBoard("RRO B..")}) {
            for (const gui::SearchChoice& first : gui::searchChoicesFor(board)) {
                for (const gui::SearchChoice& second : gui::searchChoicesFor(board)) {
                    // With no visited set and no solution, a search goes on to its limit.
                    if (first.id() == u"no-visited" || second.id() == u"no-visited")
                        continue;
                    const gui::LessonRun run({board, {first, second}}, usualJudge(board.kind()));
                    for (const gui::Pace pace : {gui::Pace::ByLine, gui::Pace::ByState}) {
                        gui::Picture picture;
                        gui::addLesson(picture, run, {pace, run.length(pace)});
                        QCOMPARE(std::ssize(picture.panes), run.sideCount());
                        QVERIFY(run.sideCount() == 1 || pace == gui::Pace::ByLine || !picture.conclusion->isEmpty());
                    }
                }
            }
        }
    }

    void exportsWithNoDisplay() {
        CliDriver cli;
        writeFile(cli.path("maze.txt"), "1 5\n.S..T\n");
        QCOMPARE(cli.run("maze.txt --export a.svg --algorithm astar --compare bfs", {}, TILTBOX_APP), "0 ");
        const QString svg = QString::fromUtf8(readFile(cli.path("a.svg")));
        QVERIFY(svg.contains("Answer: 3 moves · 4 states taken") && svg.contains("Answer: 3 moves · 5 states taken"));
        QCOMPARE(cli.run("maze.txt --export a.gif --algorithm astar", {}, TILTBOX_APP), "0 ");
        QCOMPARE(QImageReader(cli.path("a.gif")).imageCount(), 5);
        QCOMPARE(cli.run("maze.txt --export a.png --algorithm dijkstra", {}, TILTBOX_APP), "2 ");
        QVERIFY(cli.errors.contains("for this board, one of bfs, dfs, astar, bidirectional"));
    }
};

TILTBOX_TEST(ComparisonTest);

} // namespace tiltbox::test

#include "comparison_test.moc"
