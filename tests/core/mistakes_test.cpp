#include "core/learning.h"
#include "judge/judge.h"
#include "learn/internal/comparison.h"
#include "learn/internal/course.h"
#include "learn/internal/misread_rules.h"

namespace tiltbox::test {

class MistakesTest : public QObject {
    Q_OBJECT

    struct Pair {
        Pair(const Board& board, const char* id, std::array<Direction, 4> directions = kDirections)
            : right(searched(board, id, directions, false)), wrong(searched(board, id, directions, true)) {}

        static learn::RecordedSearch searched(const Board& board, const char* id, std::array<Direction, 4> directions,
                                              bool isWrong) {
            const learn::Mistake* mistake = learn::findMistake(board.kind(), id);
            learn::Method method = learn::rightMethodFor(mistake, usualJudge(board.kind()).depthLimit);
            method.directions = directions;
            learn::RecordedSearch search(board, isWrong ? learn::withMistake(method, *mistake) : method);
            search.run(20'000);
            return search;
        }

        learn::RecordedSearch right;
        learn::RecordedSearch wrong;
    };

    static QString answerOf(const learn::RecordedSearch& search) {
        return search.winner() == learn::kNone
                   ? "none"
                   : describe(search.board().kind(), search.entries()[search.winner()].cost);
    }

private slots:
    void eachExampleGivesItsWrongAnswer_data() {
        QTest::addColumn<int>("puzzle");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        const auto row = [](const char* id, int puzzle, const char* right, const char* wrong) {
            QTest::newRow(id) << puzzle << right << wrong;
        };
        row("visited-red-only", 0, "4 tilts", "none");
        row("visited-blue-only", 0, "3 tilts", "none");
        row("visited-apart", 0, "3 tilts", "none");
        row("depth-first", 0, "3 tilts", "6 tilts");
        row("eleventh-tilt", 0, "none", "11 tilts");
        row("nine-tilts", 0, "10 tilts", "none");
        row("no-tilt-limit", 0, "none", "12 tilts");
        row("blue-follows-red", 0, "3 tilts", "1 tilt");
        row("blue-ends-search", 0, "3 tilts", "none");
        row("rolls-over-hole", 0, "1 tilt", "none");
        row("start-cells-block", 0, "3 tilts", "1 tilt");
        row("marbles-overlap", 0, "3 tilts", "none");
        row("wrong-marble-backs-up", 0, "3 tilts", "2 tilts");
        row("fewest-moves", 1, "2 pushes, 10 moves", "4 pushes, 8 moves");
        row("walks-ignored", 1, "3 pushes, 5 moves", "3 pushes, 7 moves");
        row("marked-when-queued", 1, "3 pushes, 7 moves", "3 pushes, 11 moves");
        row("visited-box-only", 1, "3 pushes, 8 moves", "none");
        row("stale-between-mazes", 1, "2 pushes, 2 moves", "none");
        row("target-blocks", 1, "2 pushes, 8 moves", "none");
    }

    void eachExampleGivesItsWrongAnswer() {
        QFETCH(int, puzzle);
        const PuzzleKind kind = allPuzzles()[puzzle]->kind();
        const char* id = QTest::currentDataTag();
        const Pair pair(learn::exampleOf(kind, *learn::findMistake(kind, id)), id);
        QTEST(answerOf(pair.right), "right");
        QTEST(answerOf(pair.wrong), "wrong");
    }

    void everyMistakeShowsOnItsExampleInAnyOrderOfDirections() {
        for (const Puzzle* puzzle : allPuzzles()) {
            const learn::Course& course = learn::courseOf(puzzle->kind());
            for (const learn::Mistake& mistake : course.mistakes) {
                const Board board = learn::exampleOf(puzzle->kind(), mistake);
                QVERIFY2(violationsOf(usualJudge(puzzle->kind()), board).empty(), mistake.id);
                QCOMPARE(std::ranges::count(course.code, mistake.line, &learn::CodeLine::line), 1);
                const bool isOnlySlow = std::string_view(mistake.id) == "no-visited";
                std::array<Direction, 4> directions = kDirections;
                do {
                    const Pair pair(board, mistake.id, directions);
                    const learn::Comparison comparison = learn::compare(pair.right, pair.wrong);
                    QVERIFY2(comparison.effect == (isOnlySlow ? learn::Effect::Slow : learn::Effect::WrongAnswer),
                             mistake.id);
                    QVERIFY2(comparison.firstDifference, mistake.id);
                } while (std::ranges::next_permutation(directions).found);
            }
        }
    }

    void partingNamesTheStateThatWasDropped() {
        const Pair pair(marbleBoard("###### #..R.# #.OB## ######"), "visited-red-only");
        const learn::Comparison comparison = learn::compare(pair.right, pair.wrong);
        QCOMPARE(pair.right.events()[comparison.firstDifference->step].kind, learn::EventKind::New);
        QCOMPARE(pair.wrong.events()[comparison.firstDifference->step].kind, learn::EventKind::Seen);
        QVERIFY((comparison.firstDifference->dropped == State{{Piece::Red, {1, 4}}, {Piece::Blue, {1, 3}}}));
        QVERIFY(!comparison.firstDifference->stray);
        QCOMPARE(comparison.loss->step, comparison.firstDifference->step);
    }

    void lossIsAStateOfTheSolutionThatTheWrongSearchLetsGo() {
        Random random(14);
        int laterLosses = 0;
        for (int round = 0; round < 400; ++round) {
            const Pair pair(anyClassicBoard(random, PuzzleKind::Marbles, 8), "visited-red-only");
            const learn::Comparison comparison = learn::compare(pair.right, pair.wrong);
            QCOMPARE(comparison.effect == learn::Effect::None, answerOf(pair.right) == answerOf(pair.wrong));
            QCOMPARE(comparison.loss.has_value(), comparison.effect == learn::Effect::WrongAnswer);
            if (!comparison.loss)
                continue;
            const learn::RecordedSearch::Event& event = pair.wrong.events()[comparison.loss->step];
            QCOMPARE(event.kind, learn::EventKind::Seen);
            QVERIFY(pair.wrong.stepTriedAt(event).state == comparison.loss->dropped);
            laterLosses += comparison.loss->step > comparison.firstDifference->step ? 1 : 0;
        }
        QVERIFY(laterLosses > 0);
    }

    void mistakeThatNeverComesUpLeavesTheSearchesTheSame() {
        const Pair pair(marbleBoard("##### #R..# #B#O# #####"), "eleventh-tilt");
        const learn::Comparison comparison = learn::compare(pair.right, pair.wrong);
        QCOMPARE(comparison.effect, learn::Effect::None);
        QVERIFY(!comparison.firstDifference);
    }

    void misreadRulesDifferOnlyWhereTheyAreMisread() {
        Random random(15);
        for (int round = 0; round < 500; ++round) {
            const Board board = anyClassicBoard(random, PuzzleKind::Marbles, 6);
            for (const Direction direction : kDirections) {
                const Step right = puzzleOf(board).step(board, stateOf(board), direction);
                const Step misread = learn::stepByRules({.blueMayFollowRed = true}, board, stateOf(board), direction);
                const bool followsRed = right.state.empty() && right.motions.front().piece == Piece::Red;
                QVERIFY(misread.state == right.state);
                QCOMPARE(misread.outcome, followsRed ? Outcome::Won : right.outcome);
            }
        }
    }
};

TILTBOX_TEST(MistakesTest);

} // namespace tiltbox::test

#include "mistakes_test.moc"
