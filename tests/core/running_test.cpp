#include "formats/files.h"
#include "judge/program.h"
#include "support/boards.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tiltbox::test {

class RunningTest : public QObject {
    Q_OBJECT

    static RunResult runSample(const QStringList& arguments, RunLimits limits = {60}) {
        return Program::fromCommand(QStringList{TILTBOX_SAMPLE_PROGRAM} + arguments)
            .runWithin("3 5\n#####\n#BRO#\n#####\n", limits);
    }

    static bool isAlive(const QByteArray& process) {
        QFile status("/proc/" + process + "/stat");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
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
        QVERIFY(!Program::fromCommand({"sh", "-c", "sleep 0.5"}).run({}, 0.2).failure);
        const RunResult spinning = runSample({"spin"}, {0.1});
        QVERIFY(spinning.failure->code == ProblemCode::TimedOut && spinning.seconds >= 0.1);
        QCOMPARE(runSample({"wait"}, {0.1}).failure->code, ProblemCode::TimedOut);
    }

    void memoryIsLimitedAndMeasuredThroughAWrapper() {
        const Program program = Program::fromCommand({"sh", "-c", "\"$0\" hoard; exit 0", TILTBOX_SAMPLE_PROGRAM});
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
        QVERIFY(!runSample({"child", folder.filePath("pid")}).failure);
        QTRY_VERIFY(!isAlive(readFile(folder.filePath("pid"))));
    }

    void childrenAndScratchFolderGoWhenTiltboxIsKilled() {
        for (const bool isOutright : {false, true}) {
            const QTemporaryDir folder;
            const QTemporaryDir temporary;
            QProcess tiltbox;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("TMPDIR", temporary.path());
            tiltbox.setProcessEnvironment(environment);
            tiltbox.start(TILTBOX_CLI, {"stress", "--judge", "15644", "--time-limit", "600", "--",
                                        TILTBOX_SAMPLE_PROGRAM, "child wait", folder.filePath("pid")});
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(folder.filePath("pid")).size() > 0, 60'000);
            QVERIFY(!QDir(temporary.path()).isEmpty());
            isOutright ? tiltbox.kill() : tiltbox.terminate();
            QVERIFY(tiltbox.waitForFinished());
            QTRY_VERIFY(!isAlive(readFile(folder.filePath("pid"))) && QDir(temporary.path()).isEmpty());
        }
    }

    void argumentsThatHappenToNameFilesStayAsTheyAre() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("10"), "ten");
        writeFile(folder.filePath("input.txt"), "");
        const QString before = QDir::currentPath();
        QDir::setCurrent(folder.path());
        const Program echo = Program::fromCommand({"echo", "10", "."});
        const Program list = Program::fromCommand({"sh", "-c", "ls", "10"});
        const Program cat = Program::fromCommand({"cat", "10"});
        QDir::setCurrent(before);
        QCOMPARE(echo.run({}, 60).output, "10 .\n");
        QCOMPARE(cat.run({}, 60).output, "ten");
        QVERIFY(!list.run({}, 60).output.contains("input.txt"));
    }

    void filesThatArgumentsNameAreNeverWrittenTo() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("with-files"));
        const QStringList names{"tiltbox-input", "with-files/mine"};
        for (const QString& name : names)
            writeFile(folder.filePath(name), "mine");
        const QString before = QDir::currentPath();
        QDir::setCurrent(folder.path());
        const Program program = Program::fromCommand(QStringList{TILTBOX_SAMPLE_PROGRAM} + names);
        QDir::setCurrent(before);
        program.run("input", 60);
        program.runWithFiles("input", {60});
        for (const QString& name : names)
            QCOMPARE(readFile(folder.filePath(name)), "mine");
    }

    void whatIsNoProgramGetsAdvice() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("main.txt"), "int main() {}");
        QVERIFY(describe(*problemOf([&] { Program::fromFile(folder.filePath("main.txt")); })).contains(".cpp, .py"));
        QFile::setPermissions(folder.filePath("main.txt"), QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(problemOf([&] { Program::fromFile(folder.filePath("main.txt")).run({}, 60); })->code,
                 ProblemCode::UnknownLanguage);
        QCOMPARE(problemOf([&] { Program::fromFile(folder.path()); })->code, ProblemCode::ProgramIsFolder);
        QCOMPARE(problemOf([] { Program::fromCommand({"/no/such/program"}).run({}, 60); })->code,
                 ProblemCode::CannotStart);
    }
};

TILTBOX_TEST(RunningTest);

} // namespace tiltbox::test

#include "running_test.moc"
