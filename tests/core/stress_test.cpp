#include "judge/stress.h"
#include "judge/validator.h"
#include "support/boards.h"

#include "judge/internal/boards/sweep.h"
#include "judge/internal/diagnosis/diagnostic_tests.h"
#include "judge/internal/testing/fixed_tests.h"
#include <set>

namespace tiltbox::test {

class StressTest : public QObject {
    Q_OBJECT

    static const Judge& pathJudge() { return *findJudge("15644"); }
    static Program sample(const QStringList& arguments = {}) {
        return Program::fromCommand(QStringList{TILTBOX_SAMPLE_PROGRAM} + arguments);
    }
private slots:
    void rightProgramWithOtherPathsIsNeverAccused() {
        const StressReport report = stress(pathJudge(), sample(), {.seconds = 0.3, .secondsPerRun = 60});
        QVERIFY(!report.failure);
        QVERIFY(report.totals.runs >= 15);
        const Trial trial =
            runTrial(pathJudge(), sample(), {marbleBoard("##### #R..# #...# #..O# ##### #B### #####")}, 60);
        QVERIFY(!trial.failed() && trial.run.output != trial.expected);
    }

    void wrongProgramGetsOneSmallValidBoard() {
        for (const char* mistake : {"eleven", "follows"}) {
            const std::optional<Trial> failure =
                stress(pathJudge(), sample({mistake}), {.seconds = 120, .secondsPerRun = 60}).failure;
            QVERIFY(failure);
            QCOMPARE(failure->judgement.verdict, Verdict::WrongAnswer);
            QCOMPARE(validateInput(pathJudge(), failure->input), std::nullopt);
            QVERIFY(failure->boards[0].openCellCount() <= 24);

            const StressReport again =
                stress(pathJudge(), sample({mistake}), {.secondsPerRun = 60, .firstInputs = {failure->boards}});
            QCOMPARE(again.totals.runs, 1);
        }
    }

    void failureThatNeedsTwoMazesKeepsBoth() {
        const Program program = Program::fromCommand({TILTBOX_SAMPLE_BOX_PROGRAM, "first-only"});
        const std::optional<Trial> failure =
            stress(*findJudge("6316"), program, {.seconds = 120, .secondsPerRun = 60}).failure;
        QCOMPARE(failure->boards.size(), 2);
        QCOMPARE(failure->judgement.boardIndex, 1);
    }

    void slowProgramThatAlwaysFailsIsLeftOneMaze() {
        const Program program = Program::fromCommand({TILTBOX_SAMPLE_TOOL, "nap", "0.2", "1"});
        QCOMPARE(stress(*findJudge("6316"), program, {.seconds = 0.1, .secondsPerRun = 60}).failure->boards.size(), 1);
    }

    void endlessProgramRunsOutOfTime() {
        const StressReport report = stress(pathJudge(), sample({"spin"}), {.seconds = 0.1, .secondsPerRun = 0.05});
        QCOMPARE(report.failure->judgement.problem->code, ProblemCode::TimedOut);
    }

    void wrongAnswerOutranksATimeOut() {
        const Program program = sample({"hangs-on-five-rows eleven"});
        QCOMPARE(stress(pathJudge(), program, {.seconds = 0.1, .secondsPerRun = 0.3}).failure->judgement.verdict,
                 Verdict::WrongAnswer);
    }

    void sweepHasEverySizeAndThenEveryLength() {
        const Judge& judge = *findJudge("13460");
        Sweep sweep(judge, 1);
        std::set<std::pair<int, int>> sizes;
        std::set<int> lengths;
        for (int input = 0; input < sweep.sizeCount(); ++input) {
            const Board board = sweep.next().front();
            QVERIFY(violationsOf(judge, board).empty());
            sizes.emplace(board.rows(), board.columns());
            lengths.insert(solve(board).cost.depth);
        }
        QCOMPARE(sizes.size(), 61);
        for (int length = 0; length <= 11; ++length)
            QVERIFY(lengths.contains(length));
    }

    void fewBoardsComeFirstAndAmongThemASingleLineOfElevenTilts() {
        const DiagnosticTests diagnosticTests(*findJudge("13460"), 1);
        QVERIFY(diagnosticTests.smokeTests.size() + diagnosticTests.distinguishingTests.size() <= 20);
        const SearchResult result = solve(diagnosticTests.distinguishingTests.back().boards.front());
        QCOMPARE(result.layers, std::vector<std::uint64_t>(12, 1));
    }

    void elevenTiltsEndInEachDirection() {
        std::set<Direction> lastTilts;
        for (const TrapInput& test : fixedTestsOf(*findJudge("13460")).inputs)
            if (const SearchResult result = solve(test.boards.front());
                result.layers == std::vector<std::uint64_t>(12, 1))
                lastTilts.insert(result.path.back().direction);
        QCOMPARE(lastTilts.size(), 4);
    }

    void fixedTestsOfMazesHaveTheOpenRoom() {
        QVERIFY(std::ranges::any_of(fixedTestsOf(*findJudge("6316")).inputs, [](const TrapInput& test) {
            const Board& board = test.boards.front();
            return board.cellCount() == 400 && board.count(Piece::Wall) == 0 && solve(board).cost.depth >= 30;
        }));
    }
};

TILTBOX_TEST(StressTest);

} // namespace tiltbox::test

#include "stress_test.moc"
