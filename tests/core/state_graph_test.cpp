#include "core/learning.h"
#include "learn/internal/state_graph.h"
#include "puzzle/internal/played_path.h"

namespace tiltbox::test {

class StateGraphTest : public QObject {
    Q_OBJECT

    using Graph = learn::StateGraph;

private slots:
    void statesAndEdgesEqualThoseOfAPlainSearch() {
        Random random(12);
        for (int round = 0; round < 120; ++round) {
            const Board board = round % 10 == 1 ? boxBoard("S.BT .B.. ..T.") : boardToLearnOn(random, round);
            const Graph graph = Graph::of(board, solve(board).path);
            QCOMPARE(graph.extent(), Graph::Extent::Whole);
            reference::PlainGraph drawn;
            const auto placing = [&graph](int node) { return placingOf(graph.search(), graph.nodes()[node].entry); };
            for (int node = 0; node < std::ssize(graph.nodes()); ++node)
                drawn.costs[placing(node)] = {graph.entryOf(node).cost.depth, graph.nodes()[node].column};
            for (const Graph::Edge& edge : graph.edges())
                drawn.edges.insert({placing(edge.from), placing(edge.to), indexOf(edge.move.direction)});
            const reference::PlainGraph plain = plainGraphOf(board);
            QVERIFY2(drawn.costs == plain.costs && drawn.edges == plain.edges, qPrintable(rowsOf(board)));
            QCOMPARE(graph.nodes().size(), plain.costs.size());
            QCOMPARE(graph.edges().size(), plain.edges.size());
        }
    }

    void listsEveryOptimalSolutionOnceAndInTieOrder() {
        Random random(13);
        for (int round = 0; round < 100; ++round) {
            const Board board = anyClassicBoard(random, allPuzzles()[round % 2]->kind(), 6);
            const SearchResult result = solve(board, {.countSolutions = true});
            const Graph graph = Graph::of(board, result.path);
            QCOMPARE(graph.solutionCount(), result.solutionCount.value_or(0));
            QCOMPARE(graph.solution(0), result.path);
            for (std::uint64_t number = 1; number < std::min<std::uint64_t>(20, graph.solutionCount()); ++number) {
                const Path path = graph.solution(number);
                QVERIFY(PlayedPath(board, path).solves() && graph.solution(number - 1) < path);
                QCOMPARE(puzzleOf(board).costOf(path), result.cost);
                QCOMPARE(graph.numberOf(path), number);
            }
        }
    }

    void byPushesItHasEveryOptimalSequenceOfPushes() {
        using enum Piece;
        Random random(14);
        int solved = 0;
        for (int round = 0; round < 300; ++round) {
            const Board board = round % 2 == 0 ? anyClassicBoard(random, PuzzleKind::Boxes, 7)
                                               : randomBoard(random, PuzzleKind::Boxes, 5, 5, 5,
                                                             std::array{Player, Box, Box, Target, Target});
            const SearchResult result = solve(board, {.countSolutions = true});
            const Graph graph = Graph::of(board, result.path, learn::RecordedSearch::methodByDepth(board));
            QCOMPARE(graph.solutionCount(), result.distinctSolutions.value_or(0));
            if (!result.isSolved())
                continue;
            ++solved;
            QCOMPARE(std::ssize(graph.columns()), result.cost.depth + 1);
            QVERIFY(graph.numberOf(result.path));
            for (std::uint64_t number = 0; number < std::min<std::uint64_t>(5, graph.solutionCount()); ++number) {
                const Path path = graph.solution(number);
                QVERIFY(PlayedPath(board, path).solves() && puzzleOf(board).costOf(path) == result.cost);
                QCOMPARE(graph.numberOf(path), number);
            }
        }
        QVERIFY(solved > 40);
    }

    void byPushesABoxIsNotPushedBackToWhereThePlayerCouldWalk() {
        const Board room = boxBoard("S...... ....... ....... ...B... ....... ....... ......T");
        const Graph graph = Graph::of(room, {}, learn::RecordedSearch::methodByDepth(room));
        for (const Graph::Node& node : graph.nodes()) {
            const Position box = graph.search().stateOf(node.entry).back().at;
            QCOMPARE(node.column, std::abs(box.row - 3) + std::abs(box.column - 3));
        }
    }

    void noTwoStatesOverlap() {
        const Graph graph = Graph::of(boxBoard("T#... ....# ..... ..B#. .S..."), {});
        for (const std::vector<int>& column : graph.columns())
            for (std::size_t index = 1; index < column.size(); ++index)
                QVERIFY(graph.nodes()[column[index]].row - graph.nodes()[column[index - 1]].row > 0.999);
    }

    void pastItsLimitItKeepsWhatIsNearTheSolution() {
        const Path path = solve(eightBoxes(), {.demand = Demand::AnySolution}).bestPath();
        const Graph graph = Graph::of(eightBoxes(), path);
        QCOMPARE(graph.extent(), Graph::Extent::AroundSolution);
        QVERIFY(graph.nodes().size() > 2 * path.size() && graph.nodes().size() <= Graph::kMaxStates);
        QVERIFY(PlayedPath(eightBoxes(), graph.solution(0)).solves());
    }

    void withNoSolutionKnownItKeepsTheBeginning() {
        const Graph graph = Graph::of(endlessBoard(), {});
        QCOMPARE(graph.extent(), Graph::Extent::Beginning);
        QCOMPARE(graph.nodes().size(), Graph::kMaxStates);
        QCOMPARE(graph.solutionCount(), 0U);
    }
};

TILTBOX_TEST(StateGraphTest);

} // namespace tiltbox::test

#include "state_graph_test.moc"
