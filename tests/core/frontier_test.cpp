#include "core/learning.h"
#include "learn/internal/frontier.h"

namespace tiltbox::test {

class FrontierTest : public QObject {
    Q_OBJECT

private slots:
    void eachFrontierHasTheStatesOfAPlainSearch() {
        Random random(11);
        for (int round = 0; round < 120; ++round) {
            const Board board = boardToLearnOn(random, round);
            const std::shared_ptr<const learn::Frontier> frontier = learn::Frontier::of(board);
            QVERIFY(frontier->search().hasEnded());
            std::map<reference::Placing, std::pair<int, int>> costs;
            for (const Cost cost : frontier->costs())
                for (const int entry : frontier->entriesBetween(cost, cost))
                    QVERIFY(
                        costs.emplace(placingOf(frontier->search(), entry), std::pair(cost.depth, cost.moves)).second);
            QVERIFY2(costs == plainGraphOf(board).costs, qPrintable(rowsOf(board)));
        }
    }

    void everyStepOfTheSolutionIsInItsFrontier() {
        const Board board = boxBoard("#T##... .S.B... ...#..# ....#.. ....#.. .......");
        const auto frontier = learn::Frontier::of(board);
        const Path path = solve(board).path;
        State state = stateOf(board);
        Cost cost;
        for (const Move move : path) {
            state = puzzleOf(board).step(board, state, move.direction).state;
            cost = cost + puzzleOf(board).costOf(move);
            QCOMPARE(std::ranges::count(frontier->entriesBetween(cost, cost), state,
                                        [&](int entry) { return frontier->search().stateOf(entry); }),
                     1);
        }
        QCOMPARE(cost, frontier->costs().back());
    }

    void largestMazeOfTheJudgeHasOne() {
        Board board(PuzzleKind::Boxes, 20, 20);
        board.set({0, 0}, Cell(Piece::Player));
        board.set({1, 1}, Cell(Piece::Box));
        board.set({19, 19}, Cell(Piece::Target));
        QCOMPARE(learn::Frontier::of(board)->costs().back(), solve(board).cost);
    }

    void byPushesEachDepthHasTheBoxesAndWalksOfAPlainSearch() {
        Random random(15);
        for (int round = 0; round < 100; ++round) {
            const Board board =
                round % 10 == 1 ? boxBoard("S.BT .B.. ..T.") : anyClassicBoard(random, PuzzleKind::Boxes, 6);
            const auto frontier = learn::Frontier::of(board, learn::RecordedSearch::methodByDepth(board));
            std::map<reference::Placing, std::pair<int, int>> costs;
            for (const int entry : frontier->entriesOfDepths(0, learn::kNoLimit)) {
                const Cost cost = frontier->search().entries()[entry].cost;
                const std::vector<int> walks = learn::walkLengths(board, frontier->search().stateOf(entry));
                for (int cell = 0; cell < board.cellCount(); ++cell) {
                    if (walks[cell] == learn::kCannotWalk)
                        continue;
                    const std::pair walked(cost.depth, cost.moves + walks[cell]);
                    auto& known =
                        costs.try_emplace({placingOf(frontier->search(), entry).first, {cell}}, walked).first->second;
                    known = std::min(known, walked);
                }
            }
            // The plain search stops at the win, in the middle of its last depth.
            for (const auto& [placing, cost] : plainGraphOf(board).costs)
                QVERIFY2(costs[placing] == cost || (solve(board).isSolved() && cost.first == solve(board).cost.depth),
                         qPrintable(rowsOf(board)));
        }
    }

    void searchThatIsTooLargeKeepsItsFirstDepthsWhole() {
        const auto frontier = learn::Frontier::of(endlessBoard());
        QVERIFY(!frontier->search().hasEnded());
        const auto last = static_cast<int>(frontier->layers().size()) - 1;
        std::vector<std::uint64_t> layers = solve(endlessBoard(), {{.depth = last}}).layers;
        layers.resize(frontier->layers().size());
        QCOMPARE(frontier->layers(), layers);
    }
};

TILTBOX_TEST(FrontierTest);

} // namespace tiltbox::test

#include "frontier_test.moc"
