#include "boxes/internal/finding/fess/feature_search.h"
#include "core/anytime_searches.h"

namespace tiltbox::test {

class FeatureSearchTest : public QObject {
    Q_OBJECT

    static SearchResult seekByFeatures(const Board& board) {
        const auto make = [](const boxes::Warehouse& warehouse, Incumbent& incumbent, SearchRun& run) {
            return std::make_unique<boxes::FeatureSearch>(warehouse, incumbent, run);
        };
        return runAlone(board, make, 200'000);
    }

    static bool isDead(const Board& board) {
        bool isLost = false;
        SearchRun::perform({}, [&](SearchRun& run) {
            const boxes::Maze maze(board, &run);
            const boxes::Regions regions(maze, &run);
            const boxes::Warehouse warehouse(maze, regions, maze.boxes(), maze.targets(), run);
            boxes::Flood position(maze, regions, &run);
            for (const int box : maze.boxes())
                position.setBox(box, true);
            position.fill(maze.player());
            isLost = boxes::Deadlocks(warehouse, run).isDead(position, maze.boxes(), maze.player());
        });
        return isLost;
    }

private slots:
    void knowsAFenceThatCannotBeCleared() {
        QVERIFY(isDead(boxBoard("#...#.. #B#B#T. .....T. ...S...")));
        QVERIFY(!isDead(boxBoard("#...... #B#B#T. .....T. ...S...")));
    }

    void knowsFrozenBoxesThatCutOffATarget() {
        QVERIFY(isDead(boxBoard("T**.... ###.B.. ....S..")));
        QVERIFY(!isDead(boxBoard("*TT.... ###.BB. ....S..")));
    }

    void noSolvableBoardIsTakenForDead() {
        Random random(3);
        for (int round = 0; round < 1500; ++round) {
            const Board board = smallKnot(random, 5 + round % 3, 3 + round % 6);
            QVERIFY2(!isDead(board), qPrintable(rowsOf(board)));
        }
    }

    // A tree that dropped a move which it needs would run out of moves on some of these.
    void solvesEverySmallKnot() {
        Random random(4);
        for (int round = 0; round < 400; ++round) {
            const Board board = smallKnot(random, 5 + round % 3, 3 + round % 5);
            QVERIFY2(hasTrueSolution(board, seekByFeatures(board)), qPrintable(rowsOf(board)));
        }
    }

    void fillsAStoreRoomFromTheBack() {
        const Board board = boxBoard("TTT..##......... TTT..##.B.B.#B.. TTT.....B..B#... TTT..##.B#..B.B. "
                                     "#######..#B.#... #######.B...B.B. #######S..#.....");
        const SearchResult result = seekByFeatures(board);
        QVERIFY(hasTrueSolution(board, result));
        QCOMPARE(result.states, 196);
    }

    void boxInADoorShutsOneWayRoundAWall() {
        const Board board = boxBoard(".S.... .####. .B..T. .####. ......");
        SearchRun::perform({}, [&](SearchRun& run) {
            const boxes::Maze maze(board, &run);
            const boxes::Regions regions(maze, &run);
            const boxes::Warehouse warehouse(maze, regions, maze.boxes(), maze.targets(), run);
            boxes::RoomLinks links(warehouse, run);
            QCOMPARE(links.load(maze.boxes()), 1);
            QCOMPARE(links.shutBy(maze.cellAt({2, 3})), 0);
            QCOMPARE(links.shutBy(maze.cellAt({0, 3})), 1);
            QCOMPARE(links.load(maze.boxes(), maze.boxes().front()), 0);
        });
    }

    void everyStrategySolvesSmallKnotsByItself() {
        using namespace boxes;
        Random random(5);
        for (int round = 0; round < 240; ++round) {
            const Board board = smallKnot(random, 5 + round % 3, 3 + round % 5);
            bool hasWon = false;
            SearchRun::perform({.limits = {.seconds = 600}}, [&](SearchRun& run) {
                const Maze maze(board, &run);
                const Regions regions(maze, &run);
                const Warehouse warehouse(maze, regions, maze.boxes(), maze.targets(), run);
                PackingPlanner planner(warehouse, PackingPlanner::Sinks::OneSideFirst, round, run);
                for (int step = 0; step < 500 && planner.step(); ++step) {
                }
                PackingPlan plan(warehouse, planner.plan(), run);
                const Obstacles obstacles(warehouse, run);
                const std::vector<MoveRanking::Bias> biases(maze.size());
                MoveRanking ranking(warehouse, obstacles, plan, biases, 99, run);
                Deadlocks deadlocks(warehouse, run);
                FeatureTree tree(warehouse, static_cast<Weighing>(round % 4), ranking, deadlocks, run);
                while (tree.step()) {
                }
                hasWon = tree.winningLine().has_value();
            });
            QVERIFY2(hasWon, qPrintable(rowsOf(board)));
        }
    }

    void endsOnALostBoard() {
        const SearchResult result = seekByFeatures(boxBoard("SBB.TT"));
        QVERIFY(!result.best && result.states < 100);
    }
};

TILTBOX_TEST(FeatureSearchTest);

} // namespace tiltbox::test

#include "feature_search_test.moc"
