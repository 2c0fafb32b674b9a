#include "core/learning.h"
#include "learn/internal/course.h"
#include "learn/internal/plain_maze.h"
#include "learn/internal/state_graph.h"

namespace tiltbox::test {

class AlgorithmsTest : public QObject {
    Q_OBJECT

    static learn::RecordedSearch searched(const Board& board, const char* id) {
        learn::RecordedSearch search(board, learn::findAlgorithm(learn::courseOf(board), id)->method());
        search.run(learn::RecordedSearch::maxEntriesFor(board));
        return search;
    }

    /// Crowds of marbles, one box, two boxes and plain mazes in turn.
    static Board anyBoard(Random& random, int round) {
        using enum Piece;
        if (round % 8 == 3)
            return randomBoard(random, PuzzleKind::Boxes, 4, 4, 5, std::array{Player, Box, Box, Target, Target});
        if (round % 8 == 7)
            return randomBoard(random, PuzzleKind::Boxes, 8, 9, 25, std::array{Player, Target});
        return boardToLearnOn(random, round);
    }

    static bool winsAtItsLastMove(const Board& board, const Path& path) {
        State state = stateOf(board);
        for (const Move move : path) {
            const Step step = puzzleOf(board).step(board, state, move.direction);
            if (learn::isGoal(board, state) || step.move != move || step.outcome == Outcome::Blocked ||
                step.outcome == Outcome::Lost)
                return false;
            state = step.state;
        }
        return learn::isGoal(board, state);
    }

    static QString cellsTaken(const learn::RecordedSearch& search) {
        QStringList cells;
        for (const int step : search.takingSteps())
            cells << QString::number(search.board().indexOf(search.stateOf(search.events()[step].taken).front().at));
        return cells.join(u' ');
    }

private slots:
    void eachFindsWhatItPromises() {
        Random random(25);
        for (int round = 0; round < 240; ++round) {
            const Board board = anyBoard(random, round);
            const std::optional<Cost> fewestMoves = searched(board, "bfs").answer();
            const SearchResult exact = solve(board);
            const std::optional<Cost> optimum =
                learn::isPlainMaze(board) ? fewestMoves : (exact.isSolved() ? std::optional(exact.cost) : std::nullopt);
            for (const learn::Algorithm* algorithm : learn::courseOf(board).algorithms) {
                const std::string_view id = algorithm->id;
                const QByteArray context = algorithm->id + (' ' + rowsOf(board).toUtf8());
                const learn::RecordedSearch search = searched(board, algorithm->id);
                const std::optional<Cost> answer = search.answer();
                QVERIFY2(search.hasEnded() && answer.has_value() == optimum.has_value(), context);
                if (!answer)
                    continue;
                QVERIFY2(winsAtItsLastMove(board, search.solution()), context);
                QVERIFY2(puzzleOf(board).costOf(search.solution()) == answer, context);
                QVERIFY2(answer->moves >= fewestMoves->moves, context);
                QVERIFY2(answer == optimum || (id != "astar" && id != "dijkstra"), context);
                QVERIFY2(answer->depth == optimum->depth || id != "zero-one", context);
                QVERIFY2(answer->moves == fewestMoves->moves || id != "bidirectional", context);
            }
        }
    }

    void heuristicNeverFallsByMoreThanAMoveCosts() {
        Random random(26);
        for (int round = 0; round < 64; ++round) {
            const learn::RecordedSearch search = searched(anyBoard(random, round), "astar");
            for (const learn::RecordedSearch::Event& event : search.events())
                if (const int to = event.made == learn::kNone ? event.met : event.made; event.triesAMove() && to >= 0)
                    QVERIFY(search.entries()[event.taken].heuristic <= event.cost + search.entries()[to].heuristic);
        }
    }

    void eachTakesTheCellsOfAMazeInItsOwnOrder() {
        const Board maze = boxBoard("..S...T");
        QCOMPARE(cellsTaken(searched(maze, "bfs")), "2 1 3 0 4 5 6");
        QCOMPARE(cellsTaken(searched(boxBoard("T.S..."), "dfs")), "2 3 4 5 1 0");
        QCOMPARE(cellsTaken(searched(maze, "astar")), "2 3 4 5 6");
        QCOMPARE(cellsTaken(searched(maze, "bidirectional")), "2 6 1 3 5");
    }

    void dequeHasWalksInFrontAndPushesBehind() {
        const learn::RecordedSearch search = searched(boxBoard("..... .SB.T ....."), "zero-one");
        std::string moves;
        for (const int entry : search.queueAfter(5))
            moves += puzzleOf(search.board()).letterOf(search.entries()[entry].move);
        QCOMPARE(moves, "wsnE");
    }

    void bidirectionalSearchStopsWhenEitherWaveRunsOut() {
        const learn::RecordedSearch search = searched(boxBoard("S......#T"), "bidirectional");
        QVERIFY(search.hasEnded() && !search.answer());
        QCOMPARE(cellsTaken(search), "0 8");
    }

    void graphOfTwoWavesLeadsFromTheStartToTheGoal() {
        Random random(27);
        for (int round = 1; round < 80; round += 2) {
            const auto search =
                std::make_shared<const learn::RecordedSearch>(searched(anyBoard(random, round), "bidirectional"));
            const learn::StateGraph graph = learn::StateGraph::ofEntries(search);
            QVERIFY(std::ranges::none_of(graph.columns(), &std::vector<int>::empty));
            const std::vector<int> route = graph.edgesAlong(search->solution());
            QCOMPARE(route.size(), search->solution().size());
            for (int move = 0; move < std::ssize(route); ++move)
                QCOMPARE(graph.nodes()[graph.edges()[route[move]].to].column, move + 1);
        }
    }

    void everyStepIsAtALineOfItsPseudocode() {
        Random random(28);
        for (int round = 0; round < 32; ++round) {
            const Board board = anyBoard(random, round);
            for (const learn::Algorithm* algorithm : learn::courseOf(board).algorithms) {
                const std::vector<learn::CodeLine> code = learn::pseudocodeOf(learn::courseOf(board), *algorithm);
                const learn::RecordedSearch search = searched(board, algorithm->id);
                for (const learn::RecordedSearch::Event& event : search.events())
                    QCOMPARE(std::ranges::count(code, learn::lineOf(event.kind), &learn::CodeLine::line), 1);
            }
        }
    }

    void plainMazeIsStillUnfinishedToTheSolver() {
        QVERIFY(learn::isSearchable(boxBoard("S.T")) && !learn::isSearchable(boxBoard("STT")));
        QCOMPARE(solve(boxBoard("S.T")).status, Status::Invalid);
    }
};

TILTBOX_TEST(AlgorithmsTest);

} // namespace tiltbox::test

#include "algorithms_test.moc"
