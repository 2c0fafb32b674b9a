#include "design/generator.h"
#include "design/internal/redesign.h"
#include "design/internal/tidy.h"
#include "judge/judge.h"
#include "puzzle/internal/facts.h"
#include "support/boards.h"

namespace tiltbox::test {

class GeneratorTest : public QObject {
    Q_OBJECT

    static QStringList boardsFor(const Order& order, int threads) {
        QStringList boards;
        for (const Design& design : generate(order, {.seconds = 600, .threads = threads}))
            boards << rowsOf(design.board);
        return boards;
    }

private slots:
    void noThreadsMeansOne() {
        const Order order{PuzzleKind::Marbles, 7, 7, Goal::Length, 6};
        for (const int threads : {0, -3}) {
            QCOMPARE(boardsFor(order, threads), boardsFor(order, 1));
            const Effort brief{.seconds = 0.2, .threads = threads};
            QCOMPARE(generate({PuzzleKind::Marbles, 7, 7, Goal::Hardest}, brief).size(), 1);
            const Board board = boxBoard("SBT. ....");
            QVERIFY(makeHarder(board, board.area(), 1, brief).cost);
        }
    }

    void meetsOrdersTheSameOnAnyNumberOfThreads() {
        for (const Puzzle* puzzle : allPuzzles()) {
            for (const Goal goal : {Goal::Length, Goal::Unsolvable, Goal::AnySolvable}) {
                const Order order{puzzle->kind(), 7, 9, goal, 11, 4, 5};
                QStringList boards = boardsFor(order, 1);
                QCOMPARE(boardsFor(order, 3), boards);
                QCOMPARE(boards.removeDuplicates(), 0);
                QCOMPARE(boards.size(), 4);
                for (const QString& rows : boards) {
                    const Board board = boardOf(puzzle->kind(), rows);
                    const SearchResult result = solve(board);
                    QVERIFY(violationsOf(usualJudge(puzzle->kind()), board).empty());
                    QCOMPARE(result.status, goal == Goal::Unsolvable ? Status::Unsolvable : Status::Solved);
                    QVERIFY(goal != Goal::Length || result.cost.depth == 11);
                }
            }
        }
    }

    void seedGivesTheSameBoardOnEveryPlatform() {
        QCOMPARE(boardsFor({PuzzleKind::Marbles, 6, 6, Goal::Length, 7, 1, 42}, 2),
                 QStringList{"###### #.#.B# #....# #..O## #...R# ######"});
        QCOMPARE(boardsFor({PuzzleKind::Boxes, 5, 5, Goal::Length, 6, 1, 42}, 2),
                 QStringList{"..... ....# .#.S# .#B.T ...#."});
    }

    void orderThatCannotBeMetGivesNothing() {
        QCOMPARE(problemOf([] { generate({.rows = 3, .columns = 3}, {}); })->code, ProblemCode::NoRoom);
        QVERIFY(generate({PuzzleKind::Marbles, 4, 4, Goal::Length, 15}, {.seconds = 0.05}).empty());
    }

    void ordersOfSeveralPiecesWithOneSolutionAreTidy() {
        for (const Puzzle* puzzle : allPuzzles()) {
            const std::vector<Piece> pieces = piecesOf(puzzle->kind(), std::array{2, 0, 2});
            const Order order{puzzle->kind(), 6, 7, Goal::Length, 6, 2, 5, pieces, true, true};
            const QStringList boards = boardsFor(order, 1);
            QCOMPARE(boards.size(), 2);
            QCOMPARE(boardsFor(order, 3), boards);
            for (const QString& rows : boards) {
                const Board board = boardOf(puzzle->kind(), rows);
                const SearchResult result = solve(board, {.countSolutions = true});
                QVERIFY(result.cost.depth == 6 && result.distinctSolutions == 1U);
                for (const Piece piece : puzzle->classicPieces())
                    QCOMPARE(board.count(piece), std::ranges::count(pieces, piece));
                QCOMPARE(withoutIdleWalls(board, {}).board, board);
            }
        }
        QCOMPARE(problemOf([] { generate({.pieces = {Piece::Red}}, {}); })->code, ProblemCode::NoHole);
    }

    void hardestWithOneSolutionHasOne() {
        const Order order{.rows = 7, .columns = 7, .goal = Goal::Hardest, .hasOneSolution = true, .isTidy = true};
        const Design design = generate(order, {.seconds = 0.5}).at(0);
        const SearchResult result = solve(design.board, {.countSolutions = true});
        QVERIFY(result.cost == design.cost && result.distinctSolutions == 1U);
    }

    void redesignMeetsALengthWithFewChangesAndThePiecesInPlace() {
        const Board board = marbleBoard("######## #R....O# #......# #......# #......# #B.....# ########");
        std::atomic<bool> isMet = false;
        const Effort effort{.seconds = 120,
                            .cancelled = [&] { return isMet.load(); },
                            .onBest =
                                [&](const Design& best) {
                                    isMet = isMet || (best.cost->depth == 6 && changesBetween(board, best.board) <= 3);
                                }};
        const Design design = redesign(board, {board.area().grown(-1), 6, true, 5}, 1, effort);
        QVERIFY(isMet);
        QCOMPARE(solve(design.board).cost.depth, 6);
        QVERIFY(changesBetween(board, design.board) <= 3);
        QVERIFY(stateOf(design.board) == stateOf(board) && design.board.find(Piece::Hole) == board.find(Piece::Hole));
        const Design hardest = redesign(board, {.area = board.area().grown(-1), .maxChanges = 2}, 1, {.seconds = 0.2});
        QVERIFY(changesBetween(board, hardest.board) <= 2);
    }

    void makeHarderChangesOnlyTheSelection() {
        const Board board = marbleBoard("######## #R....O# #......# #......# #......# #B.....# ########");
        const Area selection{1, 2, 4, 4};
        std::atomic<bool> isHarder = false;
        const Effort effort{.seconds = 60,
                            .cancelled = [&] { return isHarder.load(); },
                            .onBest = [&](const Design& best) { isHarder = best.cost->depth >= 4; }};
        const Design harder = makeHarder(board, selection, 1, effort);
        QVERIFY(harder.cost->depth >= 4);
        QCOMPARE(solve(harder.board).cost, *harder.cost);
        for (const Position at : board.area().positions())
            QVERIFY(selection.contains(at) || harder.board.at(at) == board.at(at));
    }
};

TILTBOX_TEST(GeneratorTest);

} // namespace tiltbox::test

#include "generator_test.moc"
