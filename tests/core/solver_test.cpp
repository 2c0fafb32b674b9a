#include "board/painting.h"
#include "puzzle/replay.h"
#include "reference/plain_solvers.h"
#include "reference/pulled_boards.h"
#include "support/boards.h"

#include <set>

namespace tiltbox::test {

class SolverTest : public QObject {
    Q_OBJECT

    static reference::PlainAnswer solvePlainly(const Board& board) {
        return (board.kind() == PuzzleKind::Marbles ? reference::solveMarblesPlainly
                                                    : reference::solveBoxesPlainly)(board.toRows());
    }

    static void compareWithPlain(const Board& board) {
        const reference::PlainAnswer plain = solvePlainly(board);
        const SearchResult result = solve(board, {.trace = true, .countSolutions = true});
        QVERIFY(result.isProved());
        QCOMPARE(rowsOf(board) + ' ' + pathOf(board, result),
                 rowsOf(board) + ' ' + plain.path.value_or("none").c_str());
        if (result.isSolved() && board.count(Piece::Box) <= 1)
            QCOMPARE(result.solutionCount.value_or(0), plain.solutionCount);
        if (!result.layers.empty())
            compareHeat(board, result, plain);
    }

    static void compareHeat(const Board& board, const SearchResult& result, const reference::PlainAnswer& plain) {
        const auto [first, second] = puzzleOf(board).movers();
        std::vector<std::int64_t> visits(board.cellCount());
        for (int depth = 0; depth < std::ssize(plain.layers); ++depth) {
            std::array frontiers{std::vector<std::int64_t>(board.cellCount()),
                                 std::vector<std::int64_t>(board.cellCount())};
            for (const auto& [firstCells, secondCells] : plain.layers[depth]) {
                for (const int cell : firstCells)
                    ++frontiers[0][cell];
                for (const int cell : secondCells) {
                    ++frontiers[1][cell];
                    QCOMPARE(result.trace->distance(second)[cell] == depth, visits[cell] == 0);
                }
            }
            std::ranges::transform(visits, frontiers[1], visits.begin(), std::plus());
            QCOMPARE(result.trace->frontier(second, depth), frontiers[1]);
            QCOMPARE(result.trace->visits(second, depth), visits);
            // A box state merges the player's cells, so only marbles count the same states as the plain search.
            if (board.kind() == PuzzleKind::Marbles) {
                QCOMPARE(result.trace->frontier(first, depth), frontiers[0]);
                QCOMPARE(result.layers[depth], plain.layers[depth].size());
            }
        }
    }

    static void compareCostWithPlain(const Board& board) {
        const std::optional<std::string> plain = solvePlainly(board).path;
        const SearchResult result = solve(board);
        QVERIFY2(result.status == (plain ? Status::Solved : Status::Unsolvable), qPrintable(rowsOf(board)));
        if (!plain)
            return;
        const Cost best{static_cast<int>(std::ranges::count_if(*plain, [](char letter) { return letter < 'a'; })),
                        static_cast<int>(plain->size())};
        const Replay played = replay(board, result.path);
        QVERIFY2(result.cost == best && puzzleOf(board).costOf(result.path) == best && played.won && !played.fault,
                 qPrintable(rowsOf(board)));
    }

private slots:
    void classicBoardsMatchThePlainSolvers() {
        Random random(1);
        for (int round = 0; round < 500 && !QTest::currentTestFailed(); ++round) {
            compareWithPlain(anyClassicBoard(random, PuzzleKind::Marbles, 12));
            compareWithPlain(anyClassicBoard(random, PuzzleKind::Boxes, 7));
        }
    }

    void largeMarbleBoardsMatchAcrossTheSwitchFromHashingToBits() {
        Random random(2);
        for (int round = 0; round < 3; ++round) {
            Board board = randomClassicBoard(random, PuzzleKind::Marbles, 28, 30, 20);
            // With the hole walled in, the search has to visit every state.
            board.set({0, 0}, Cell());
            if (round % 2 == 0)
                movePiece(board, board.find(Piece::Hole).front(), {0, 0});
            compareWithPlain(board);
        }
    }

    void crowdsOfMarblesMatchThePlainSolver() {
        Random random(3);
        for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
            std::vector pieces(random.between(1, 3), Piece::Red);
            pieces.insert(pieces.end(), random.between(0, 2), Piece::Blue);
            pieces.insert(pieces.end(), random.between(1, 2), Piece::Hole);
            compareWithPlain(randomBoard(random, PuzzleKind::Marbles, 6, 7, 20, pieces));
        }
    }

    void solvableBoardsOfSeveralBoxesMatchThePlainSolver() {
        Random random(4);
        for (int round = 0; round < 150 && !QTest::currentTestFailed(); ++round)
            compareCostWithPlain(reference::pulledBoard(random, 4 + round % 2, 5, 2 + round % 3));
    }

    void anyBoardOfSeveralBoxesMatchesThePlainSolver() {
        Random random(5);
        using enum Piece;
        for (int round = 0; round < 200 && !QTest::currentTestFailed(); ++round)
            compareCostWithPlain(
                randomBoard(random, PuzzleKind::Boxes, 5, 5, 12, std::array{Player, Box, Box, Target, Target}));
    }

    void walledOffPiecesMustBeRightAlready() {
        for (const char* rows : {"SBT#*", "SBT#BT", "SB.#T", "S#*", "S*", "+B.#*", "S#**", "SB.T*"})
            compareCostWithPlain(boxBoard(rows));
    }

    void fewestPushesComeBeforeFewestMoves() {
        const Board board = boxBoard("#T##... .S.B... ...#..# ....#.. ....#.. .......");
        QCOMPARE(solve(board).cost, (Cost{3, 18}));
    }

    void probeGivesAPathToEveryStateOfACell() {
        Random random(6);
        for (int round = 0; round < 90; ++round) {
            const Board board = round % 3 == 2 ? reference::pulledBoard(random, 5, 5, 3)
                                               : anyClassicBoard(random, allPuzzles()[round % 3]->kind(), 8);
            const SearchResult whole = solve(board, {.trace = true});
            const Piece piece = random.pick(puzzleOf(board).movers());
            const int depth = static_cast<int>(whole.layers.size()) / 2;
            const std::vector<std::int64_t> counts = whole.trace->frontier(piece, depth);
            const auto hottest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
            if (whole.cost.depth <= depth && whole.isSolved())
                continue;
            const Probe probe{piece, board.positionOf(hottest), depth, 10'000};
            std::set<State> states;
            for (const Path& path : solve(board, {.probe = probe}).probed) {
                const Replay played = replay(board, path);
                QVERIFY(!played.fault);
                QCOMPARE(puzzleOf(board).costOf(path).depth, depth);
                QCOMPARE(std::ranges::count(played.end(), Token{piece, probe.cell}), 1);
                states.insert(played.end());
            }
            QCOMPARE(std::ssize(states), counts[hottest]);
        }
    }

    void farthestStartIsTheHardestOfAllStarts() {
        Random random(7);
        for (int round = 0; round < 40; ++round) {
            const Board board = anyClassicBoard(random, PuzzleKind::Marbles, 8);
            const std::vector<Position> cells = board.area().positions();
            int longest = 0;
            for (const Position red : cells)
                for (const Position blue : cells)
                    if (red != blue && std::ranges::none_of(std::array{board.at(red), board.at(blue)}, [](Cell cell) {
                            return cell.isWall() || cell.has(Piece::Hole);
                        }))
                        longest = std::max(
                            longest, solve(withState(board, {{Piece::Red, red}, {Piece::Blue, blue}})).cost.depth);
            const Start start = *puzzleOf(board).farthestStart(board, 1000, random.next());
            QCOMPARE(start.depth, longest);
            QCOMPARE(solve(withState(board, start.state)).cost.depth, longest);
        }
    }
};

TILTBOX_TEST(SolverTest);

} // namespace tiltbox::test

#include "solver_test.moc"
