#include "formats/files.h"
#include "judge/stress.h"
#include "judge/validator.h"
#include "messages/messages.h"
#include "support/boards.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace tiltbox::test {

class StressTest : public QObject {
    Q_OBJECT

    static const Judge& pathJudge() { return *findJudge("15644"); }
    static Program sample(const QStringList& arguments = {}) {
        return Program::fromCommand(QStringList{TILTBOX_SAMPLE_PROGRAM} + arguments);
    }
    static Trial runOnce(const Program& program, double seconds = 60) {
        return runTrial(pathJudge(), program, {marbleBoard("##### #R..# #B#O# #####")}, seconds);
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
            QVERIFY(failure->boards[0].cellCount() - failure->boards[0].count(Piece::Wall) <= 24);

            const StressReport again =
                stress(pathJudge(), sample({mistake}), {.secondsPerRun = 60, .firstInputs = {failure->boards}});
            QCOMPARE(again.totals.runs, 1);
        }
    }

    void failureThatNeedsTwoMazesKeepsBoth() {
        // Right on a first maze, whatever it is, and silent after it.
        const QString script = R"(read -r r c; { echo "$r $c"; head -n "$r"; } | "$0" solve --judge 6316)";
        const Program program = Program::fromCommand({"sh", "-c", script, TILTBOX_CLI});
        const std::optional<Trial> failure =
            stress(*findJudge("6316"), program, {.seconds = 120, .secondsPerRun = 60}).failure;
        QCOMPARE(failure->boards.size(), 2);
        QCOMPARE(failure->judgement.boardIndex, 1);
    }

    void slowProgramThatAlwaysFailsIsLeftOneMaze() {
        const Program program = Program::fromCommand({"sh", "-c", "sleep 0.2; exit 1"});
        QCOMPARE(stress(*findJudge("6316"), program, {.seconds = 0.1, .secondsPerRun = 60}).failure->boards.size(), 1);
    }

    void crashesLoopsAndFloodsAreNamed() {
        QCOMPARE(runOnce(sample({"crash"})).judgement.problem->code, ProblemCode::Crashed);
        QCOMPARE(describe(*runOnce(sample({"exit"})).judgement.problem), "the program exited with code 7");
        QCOMPARE(runOnce(sample({"flood"})).judgement.problem->code, ProblemCode::OutputFlood);
        const StressReport report = stress(pathJudge(), sample({"loop"}), {.seconds = 0.1, .secondsPerRun = 0.05});
        QCOMPARE(report.failure->judgement.problem->code, ProblemCode::TimedOut);
        QVERIFY(sample({"loop"}).run({}, 600, [] { return true; }).cancelled);
    }

    void childLeftBehindEndsWithTheRun() {
        const QTemporaryDir folder;
        QVERIFY(!runOnce(sample({"child", folder.filePath("pid")})).failed());
        const auto isAlive = [pid = readFile(folder.filePath("pid"))] {
            QFile status("/proc/" + pid + "/stat");
            return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
        };
        QTRY_VERIFY(!isAlive());
    }

    void buildsSourceUnderAPathWithSpacesAndQuotes() {
        const QTemporaryDir folder(QDir::temp().filePath("my \"it's\" $(dir) XXXXXX"));
        const QString path = folder.filePath("-a 'b'.c");
        writeFile(path, "#include <stdio.h>\nint main(void) { puts(\"2 RD\"); }\n");
        QVERIFY(!runOnce(Program::fromFile(path)).failed());
        QVERIFY(QFile::copy(TILTBOX_SAMPLE_PROGRAM, folder.filePath("a \"b\"")));
        QVERIFY(!runOnce(Program::fromFile(folder.filePath("a \"b\""))).failed());
    }

    void runsPastedPythonAndJava() {
        if (QStandardPaths::findExecutable("python3").isEmpty() || QStandardPaths::findExecutable("javac").isEmpty())
            QSKIP("python3 or javac is not installed");
        QVERIFY(!runOnce(Program::fromSource("print(2, 'RD')", Language::Python)).failed());
        QCOMPARE(problemOf([] { Program::fromSource("print(", Language::Python); })->code, ProblemCode::CompileError);
        const QByteArray java =
            "package a.b; // 구슬\npublic class Mine { public static void main(String[] s) { System.out.println(\"2 RD\"); } }";
        QVERIFY(!runOnce(Program::fromSource(java, Language::Java)).failed());
    }

    void compileErrorAndMissingToolAreShownPlainly() {
        QVERIFY(describe(*problemOf([] {
                    Program::fromSource("int main() { return oops; }", Language::Cpp);
                })).contains("oops"));
        QCOMPARE(problemOf([] { runOnce(Program::fromCommand({"/no/such/program"})); })->code,
                 ProblemCode::CannotStart);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/no/such/folder");
        const std::optional<Problem> problem = problemOf([] { Program::fromSource("", Language::Java); });
        qputenv("PATH", path);
        QCOMPARE(describe(*problem), "javac is needed for this program, and is not on the PATH");
    }
};

TILTBOX_TEST(StressTest);

} // namespace tiltbox::test

#include "stress_test.moc"
