#include "formats/files.h"
#include "judge/program.h"
#include "support/boards.h"
#include "support/surroundings.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tiltbox::test {

class RunningTest : public QObject {
    Q_OBJECT

    static RunResult runSample(const QStringList& arguments, RunLimits limits = {60}) {
        return Program::fromCommand(QStringList{TILTBOX_SAMPLE_PROGRAM} + arguments)
            .runWithin("3 5\n#####\n#BRO#\n#####\n", limits);
    }

    static Program tool(const QStringList& arguments) {
        return Program::fromCommand(QStringList{TILTBOX_SAMPLE_TOOL} + arguments);
    }

    /// Of the file that a child writes to for as long as it lives.
    static bool hasStoppedGrowing(const QString& path) {
        const qint64 size = QFileInfo(path).size();
        QTest::qWait(300);
        return QFileInfo::exists(path) && QFileInfo(path).size() == size;
    }

private slots:
    void crashesAndFloodsAreNamed() {
        QCOMPARE(runSample({"crash"}).failure->code, ProblemCode::Crashed);
        QCOMPARE(describe(*runSample({"exit"}).failure), "the program exited with code 7");
        QCOMPARE(runSample({"flood"}).failure->code, ProblemCode::OutputFlood);
        QVERIFY(Program::fromCommand({TILTBOX_SAMPLE_PROGRAM, "wait"}).run({}, 600, [] { return true; }).cancelled);
    }

    void floodOfErrorsIsNotKept() {
        const RunResult run = runSample({"flood errors"}, {0.2});
        QCOMPARE(run.failure->code, ProblemCode::TimedOut);
        QVERIFY(run.errors.size() < 20'000);
    }

    void timeIsThatOfTheProcessor() {
        QVERIFY(!tool({"nap", "0.5", "0"}).run({}, 0.2).failure);
        const RunResult spinning = runSample({"spin"}, {0.1});
        QVERIFY(spinning.failure->code == ProblemCode::TimedOut && spinning.seconds >= 0.1);
        QCOMPARE(runSample({"wait"}, {0.1}).failure->code, ProblemCode::TimedOut);
    }

    void memoryIsLimitedAndMeasuredThroughAWrapper() {
        const Program program = tool({"run", TILTBOX_SAMPLE_PROGRAM, "hoard"});
        const RunResult run = program.runWithin({}, {60, 100 * kMebibyte});
        QCOMPARE(describe(*run.failure), "the program needed more than 100 MiB of memory");
        QVERIFY(run.peakBytes > 100 * kMebibyte);
    }

    void ourOwnMemoryIsNotCountedAsThatOfTheProgram() {
        const QByteArray ours(200 << 20, 'x');
        QVERIFY(!runSample({}, {60, 100 * kMebibyte}).failure);
        QCOMPARE(ours.back(), 'x');
    }

    void childLeftBehindEndsWithTheRun() {
        const QTemporaryDir folder;
        for (const char* how : {"leave", "escape"}) {
            QVERIFY(!tool({how, folder.filePath(how)}).run({}, 60).failure);
            QTRY_VERIFY(hasStoppedGrowing(folder.filePath(how)));
        }
    }

    void eachRunStartsInAnEmptyFolder() {
        const Program program = tool({"folder"});
        QVERIFY(!program.run({}, 60).failure && !program.run({}, 60).failure);
    }

    void childrenAndScratchFolderGoWhenTiltboxIsKilled() {
        const QTemporaryDir folder;
        const QTemporaryDir temporary;
        const auto posix = withVariable("TMPDIR", temporary.path());
        const auto windows = withVariable("TMP", temporary.path());
        QProcess tiltbox;
        tiltbox.start(TILTBOX_CLI, {"stress", "--judge", "15644", "--time-limit", "600", "--", TILTBOX_SAMPLE_TOOL,
                                    "escape", folder.filePath("pulse"), "wait"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder.filePath("pulse")), 60'000);
        // On Windows it is the next test of a program that clears up, and never after a Tiltbox that still runs.
        const auto isClearedUp = [&] { return !runSample({}).failure && QDir(temporary.path()).isEmpty(); };
        QVERIFY(!isClearedUp());
        tiltbox.kill();
        QVERIFY(tiltbox.waitForFinished());
        QTRY_VERIFY(hasStoppedGrowing(folder.filePath("pulse")) && isClearedUp());
    }

    void groupOfAConfinedProcessEndsWhole() {
        const QTemporaryDir folder;
        QProcess process;
        platform::confine(process, 1 << 20);
        process.start(TILTBOX_SAMPLE_TOOL, {"leave", folder.filePath("pulse"), "wait"});
        QVERIFY(process.waitForStarted());
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder.filePath("pulse")), 60'000);
        platform::killGroup(process.processId());
        QVERIFY(process.waitForFinished());
        QTRY_VERIFY(hasStoppedGrowing(folder.filePath("pulse")));
    }

    void argumentsArriveAsTheyAre() {
        const QStringList words{"", "two words", "\"quoted\"", "C:\\a b\\", "\\\\\"", "*", "%PATH% $HOME & ^", "구슬"};
        QCOMPARE(tool(QStringList{"echo"} + words).run({}, 60).output, words.join(u'|').toUtf8() + '|');
    }

    void linesEndAsOnTheJudge() { QCOMPARE(runSample({}).output, "-1\n"); }

    void argumentsThatHappenToNameFilesStayAsTheyAre() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("10"), "ten");
        const auto inside = inFolder(folder.path());
        QCOMPARE(tool({"echo", "10", "."}).run({}, 60).output, "10|.|");
        QCOMPARE(tool({"cat", "10"}).run({}, 60).output, "ten");
    }

    void filesThatArgumentsNameAreNeverWrittenTo() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("with-files"));
        const QStringList names{"tiltbox-input", "with-files/mine"};
        for (const QString& name : names)
            writeFile(folder.filePath(name), "mine");
        const auto inside = inFolder(folder.path());
        const Program program = tool(QStringList{"echo"} + names);
        program.run("input", 60);
        program.runWithFiles("input", {60});
        for (const QString& name : names)
            QCOMPARE(readFile(folder.filePath(name)), "mine");
    }

    void whatIsNoProgramGetsAdvice() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("main.txt"), "int main() {}");
        QVERIFY(describe(*problemOf([&] { Program::fromFile(folder.filePath("main.txt")); })).contains(".cpp, .py"));
        writeFile(folder.filePath("main.exe"), "int main() {}");
        QFile::setPermissions(folder.filePath("main.exe"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(problemOf([&] { Program::fromFile(folder.filePath("main.exe")).run({}, 60); })->code,
                 ProblemCode::UnknownLanguage);
        QCOMPARE(problemOf([&] { Program::fromFile(folder.path()); })->code, ProblemCode::ProgramIsFolder);
        QCOMPARE(problemOf([] { Program::fromCommand({"/no/such/program"}).run({}, 60); })->code,
                 ProblemCode::CannotStart);
    }
};

TILTBOX_TEST(RunningTest);

} // namespace tiltbox::test

#include "running_test.moc"
