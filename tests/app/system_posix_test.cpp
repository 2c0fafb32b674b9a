// The command line with what Windows does not have: named pipes, hang-ups, links, shell scripts and `ulimit`.
#include "app/cli_driver.h"
#include "formats/files.h"
#include "support/boards.h"

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace tiltbox::test {

class SystemPosixTest : public QObject, CliDriver {
    Q_OBJECT

    const QByteArray m_onePush = "1 3\nSBT\n0 0\n";

    /// As `run`, under a limit of the shell's.
    QString runCapped(const QString& limit, const QString& arguments, const QByteArray& input = {}) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        // A sanitizer reserves terabytes of address space, so there the same command runs with no cap.
        const QString cap = "true " + limit;
#else
        const QString cap = "ulimit " + limit;
#endif
        writeFile(path("capped"), (cap + "\nexec \"$TILTBOX_CLI\" " + arguments).toUtf8());
        return run("capped", input, "sh");
    }

private slots:
    void outputGoesThroughAPipeAndLeavesItOne() {
        const QByteArray pipe = QFile::encodeName(path("pipe"));
        QCOMPARE(mkfifo(pipe, 0600), 0);
        QVERIFY(QFile::link(path("pipe"), path("link")));
        const int reader = open(pipe, O_RDONLY | O_NONBLOCK);
        for (const char* name : {"pipe", "link"}) {
            QCOMPARE(run(QString("convert --to judge -o ") + name, m_onePush), "0 ");
            QByteArray received(99, 0);
            received.resize(read(reader, received.data(), received.size()));
            QCOMPARE(received, m_onePush);
            QVERIFY(std::filesystem::is_fifo(path(name).toStdString()));
        }
        close(reader);
        QCOMPARE(run("convert --to judge -o .", m_onePush), "2 ");
    }

    void hangUpUnderNohupInterruptsNothing() {
        const QByteArray input = m_onePush + writeJudgeText(std::array{endlessBoard()});
        start("\"" TILTBOX_CLI "\" solve --time-limit 1", input, "nohup");
        QVERIFY(process.waitForReadyRead(120'000));
        QCOMPARE(process.state(), QProcess::Running);
        kill(static_cast<pid_t>(process.processId()), SIGHUP);
        QVERIFY(finish().startsWith("3 Board 1"));
    }

    void interruptedCompileIsNoCompileError() {
        // The compiler waits for ever for this header.
        QCOMPARE(mkfifo(QFile::encodeName(path("never.h")), 0600), 0);
        writeFile(path("main.c"), "#include \"never.h\"\n");
        QCOMPARE(runInterrupted("stress --judge 13460 main.c", 300), "130 ");
        QCOMPARE(errors, "interrupted\n");
    }

    void programSeesOnlyTheFilesThatItsArgumentsName() {
        writeFile(path("10"), "ten");
        writeFile(path("input.txt"), "");
        QVERIFY(run("stress --judge 13460 --json -- sh -c ls 10").contains(R"("output":"10\n")"));
    }

    void testSetsValidatorAcceptsAndRejects() {
        QVERIFY(run("testset --judge 6316 --count 2 -o set").startsWith("0 "));
        QCOMPARE(run("testset --judge 6316 --count 2 -o set"), "2 ");
        const QString validator = path("set/output_validators/tiltbox/run");
        const QString files = "set/data/sample/01-example.in set/data/sample/01-example.ans .";
        QCOMPARE(run(files, readFile(path("set/data/sample/01-example.ans")), validator), "42 ");
        QCOMPARE(run(files, "Maze #1\nnnnn\n", validator), "43 ");
    }

    void longPathAmongManyBoxesIsCheckedInLittleMemory() {
        writeFile(path("crowd.in"), writeJudgeText(std::array{crowdedBoard()}));
        const QByteArray output = "Maze #1\n" + QByteArray("ew").repeated(400'000) + "eeE\n";
        QCOMPARE(runCapped("-v 262144", "check --judge 6316 crowd.in -", output), "1 ");
        QCOMPARE(errors, "wrong answer: Maze #1: too many moves (yours 800003, correct 3)\n");
    }

    void tooManyJobsBecomeFewer() {
        const QByteArray input = m_onePush.repeated(2000);
        const QString expected = run("solve --jobs 1", input);
        QCOMPARE(runCapped("-v 524288", "solve --jobs 200", input), expected);
        // With stacks of 16 TiB the system soon has no thread left to give.
        QCOMPARE(runCapped("-s 17179869184", "solve --jobs 200", input), expected);
    }
};

TILTBOX_TEST(SystemPosixTest);

} // namespace tiltbox::test

#include "system_posix_test.moc"
