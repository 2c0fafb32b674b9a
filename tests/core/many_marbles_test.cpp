#include "core/anytime_searches.h"
#include "design/generator.h"
#include "marbles/internal/beam_search.h"

namespace tiltbox::test {

class ManyMarblesTest : public QObject {
    Q_OBJECT

    static Board smallBoard(Random& random) {
        std::vector pieces(random.between(1, 4), Piece::Red);
        pieces.insert(pieces.end(), random.between(0, 3), Piece::Blue);
        pieces.insert(pieces.end(), random.between(1, 2), Piece::Hole);
        return randomBoard(random, PuzzleKind::Marbles, random.between(6, 8), random.between(6, 8), random.below(25),
                           pieces);
    }

    static int boundOf(const Board& board, const Board& position) {
        int tilts = 0;
        SearchRun::perform(
            {}, [&](SearchRun& run) { tilts = marbles::TiltBound(board, run).of(marbles::marblesOf(position)); });
        return tilts;
    }

    static SearchResult beamAlone(const Board& board) {
        return SearchRun::perform({.limits = {.seconds = 600}}, [&](SearchRun& run) {
            Incumbent incumbent({});
            for (marbles::BeamSearch beam(board, incumbent, run); beam.step();) {
            }
            if (incumbent.hasSolution())
                run.offer(incumbent.solution());
        });
    }

private slots:
    void boundNeverExceedsThePlainOptimum() {
        Random random(1);
        int unsolvable = 0;
        int seenAtOnce = 0;
        for (int round = 0; round < 600; ++round) {
            const Board board = smallBoard(random);
            const std::optional<std::string> letters = reference::solveMarblesPlainly(board.toRows()).path;
            if (!letters) {
                ++unsolvable;
                seenAtOnce += boundOf(board, board) == marbles::kNeverDrops ? 1 : 0;
                continue;
            }
            State state = stateOf(board);
            for (int made = 0; made < std::ssize(*letters); ++made) {
                QVERIFY2(boundOf(board, withState(board, state)) <= std::ssize(*letters) - made,
                         qPrintable(rowsOf(board)));
                const Direction direction = kDirections[std::string_view("UDLR").find((*letters)[made])];
                state = puzzleOf(board).step(board, state, direction).state;
            }
        }
        QVERIFY2(unsolvable > 100 && seenAtOnce > 20, qPrintable(QString("%1 of %2").arg(seenAtOnce).arg(unsolvable)));
    }

    void beamThatGrowsWideEnoughFindsTheOptimum() {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const Board board = smallBoard(random);
            const SearchResult found = beamAlone(board);
            QVERIFY2(!found.best || hasTrueSolution(board, found), qPrintable(rowsOf(board)));
            QCOMPARE(found.bestPath().size(), reference::solveMarblesPlainly(board.toRows()).path.value_or("").size());
        }
    }

    void everyUnprovedPathWins() {
        Random random(3);
        for (int round = 0; round < 12; ++round) {
            // The last has more marbles than the sets of `MarbleReach` have bits, and than are sorted by counting.
            const Board board = round < 11 ? reference::crowdedBoard(random, 18 + round, 10 + round, round / 2)
                                           : reference::crowdedBoard(random, 24, 100, 2);
            const SearchResult result =
                solve(board, {.limits = {.seconds = 600}, .demand = Demand::AnySolution, .threads = 1 + round % 2});
            QVERIFY2(hasTrueSolution(board, result), qPrintable(rowsOf(board)));
            QVERIFY(result.lowerBound <= result.bestCost().depth);
        }
    }

    void pruningKeepsTheAnswerAndItsCount() {
        Random random(4);
        int pruned = 0;
        for (int round = 0; round < 12; ++round) {
            const Board board = reference::crowdedBoard(random, 16, 6, 2);
            // A search with a probe gets no help, and a small limit on memory starts the pruning early.
            const SearchResult whole =
                solve(board, {.limits = {600, 24 * kMebibyte}, .countSolutions = true, .probe = Probe()});
            if (!whole.solutionCount)
                continue;
            const SearchResult result =
                solve(board,
                      {.limits = {600, whole.peakBytes + kMebibyte}, .countSolutions = true, .threads = 1 + round % 2});
            QVERIFY2(result.path == whole.path && result.solutionCount == whole.solutionCount,
                     qPrintable(rowsOf(board)));
            const auto wholeDepths = result.prunedFrom.value_or(std::ssize(whole.layers));
            QVERIFY(std::equal(whole.layers.begin(), whole.layers.begin() + wholeDepths, result.layers.begin()));
            pruned += result.states < whole.states ? 1 : 0;
        }
        QVERIFY(pruned >= 2);
    }

    void solutionOutlivesTheMemoryLimit() {
        const SearchResult result = solve(thirtyMarbles(), {.limits = {600, 2 * kMebibyte}, .threads = 2});
        QCOMPARE(result.problem->code, ProblemCode::MemoryLimit);
        QVERIFY(hasTrueSolution(thirtyMarbles(), result) && result.peakBytes <= 2 * kMebibyte);
    }

    void redThatCanNeverDropEndsTheSearchEarly() {
        Board board = thirtyMarbles();
        const Board corner = marbleBoard("R..# .O.# ...# ####");
        for (const Position at : corner.area().positions())
            board.set(at, corner.at(at));
        const SearchResult result = solve(board, {.limits = {.seconds = 600}});
        QCOMPARE(result.status, Status::Unsolvable);
        QVERIFY(result.states < 50'000 && result.prunedFrom == std::ssize(result.layers));
    }

    void makeHarderCountsOnlyWhatIsProved() {
        std::atomic<bool> hasBoard = false;
        const Effort effort{.seconds = 600,
                            .cancelled = [&] { return hasBoard.load(); },
                            .onBest = [&](const Design& best) { hasBoard = hasBoard || best.board != thirtyMarbles(); },
                            .eachBoard = {.limits = {.work = 5'000'000}, .demand = Demand::AnySolution}};
        const Design design = makeHarder(thirtyMarbles(), thirtyMarbles().area().grown(-1), 1, effort);
        QVERIFY(design.cost && design.lowerBound && *design.lowerBound < design.cost->depth);
    }
};

TILTBOX_TEST(ManyMarblesTest);

} // namespace tiltbox::test

#include "many_marbles_test.moc"
