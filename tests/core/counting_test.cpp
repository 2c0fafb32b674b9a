#include "puzzle/internal/facts.h"
#include "support/boards.h"

#include <map>
#include <set>

namespace tiltbox::test {

class CountingTest : public QObject {
    Q_OBJECT

    using Sequences = std::set<std::vector<std::pair<Position, Direction>>>;

    /// Plays every move from every state, cheapest first, and keeps each different list of the tilts or pushes that
    /// reach a state at its least cost.
    static std::size_t enumerate(const Board& board) {
        const Puzzle& puzzle = puzzleOf(board);
        std::map<Cost, std::map<State, Sequences>> open{{Cost(), {{stateOf(board), {{}}}}}};
        std::set<State> closed;
        for (Sequences wins; !open.empty(); open.erase(open.begin())) {
            for (const auto& [state, sequences] : open.begin()->second) {
                if (puzzle.isWon(board, state))
                    wins.insert(sequences.begin(), sequences.end());
                if (!closed.insert(state).second)
                    continue;
                for (const Direction direction : kDirections) {
                    const Step step = puzzle.step(board, state, direction);
                    if (step.outcome == Outcome::Blocked || step.outcome == Outcome::Lost ||
                        closed.contains(step.state))
                        continue;
                    for (auto sequence : sequences) {
                        if (puzzle.costOf(step.move).depth > 0)
                            sequence.emplace_back(step.motions.back().from, direction);
                        open[open.begin()->first + puzzle.costOf(step.move)][step.state].insert(sequence);
                    }
                }
            }
            if (!wins.empty())
                return wins.size();
        }
        return 0;
    }

private slots:
    void countsEqualAPlainEnumeration() {
        Random random(14);
        std::map<PuzzleKind, int> crowdedWithSeveral;
        for (int round = 0; round < 400; ++round) {
            const PuzzleKind kind = allPuzzles()[round % 2]->kind();
            const std::array counts{random.between(1, 3), random.between(0, 2), random.between(1, 2)};
            const int side = kind == PuzzleKind::Marbles ? 7 : 4;
            Board board = randomBoard(random, kind, side, side + 1, 12, piecesOf(kind, counts));
            if (const auto makeSolvable = factsOf(kind).makeSolvable)
                makeSolvable(board, random);
            const SearchResult result = solve(board, {.countSolutions = true});
            QVERIFY2(result.distinctSolutions.value_or(0) == enumerate(board), qPrintable(rowsOf(board)));
            QVERIFY(result.isSolved() || kind == PuzzleKind::Marbles);
            crowdedWithSeveral[kind] += counts[0] > 1 && result.distinctSolutions > 1U ? 1 : 0;
        }
        QVERIFY(crowdedWithSeveral[PuzzleKind::Marbles] > 10 && crowdedWithSeveral[PuzzleKind::Boxes] > 10);
    }

    void walksMakeMorePathsButNoMorePushSequences() {
        const SearchResult result = solve(boxBoard("S.... ..... ...BT"), {.countSolutions = true});
        QCOMPARE(result.solutionCount, 6U);
        QCOMPARE(describeCount(PuzzleKind::Boxes, result), "the only optimal push sequence");
    }

    void whatIsNotCountedSaysWhy() {
        const SearchResult unproved = solve(eightBoxes(), {.countSolutions = true, .demand = Demand::AnySolution});
        QCOMPARE(describeCount(PuzzleKind::Boxes, unproved),
                 "solutions can be counted only once the optimum is proved");
    }
};

TILTBOX_TEST(CountingTest);

} // namespace tiltbox::test

#include "counting_test.moc"
