// What each command keeps after Ctrl+C.
#include "app/cli_driver.h"
#include "formats/files.h"
#include "support/boards.h"
#include "support/surroundings.h"

namespace tiltbox::test {

class InterruptTest : public QObject, CliDriver {
    Q_OBJECT

private slots:
    void solvePrintsEveryFinishedAnswer() {
        const QByteArray onePush = "1 3\nSBT\n0 0\n";
        const QByteArray endless = writeJudgeText(std::array{endlessBoard()});
        start("solve --jobs 2 --time-limit 600", onePush + endless + onePush + endless + onePush);
        QVERIFY(process.waitForReadyRead(120'000));
        QTest::qWait(300);
        interrupt();
        QStringList lines = finish().split(u'\n');
        for (QString& line : lines)
            line = line.section(u';', 0, 0);
        QCOMPARE(lines, (QStringList{"130 Board 1: 1 push, 1 move: E", "Board 2: the search was stopped",
                                     "Board 3: 1 push, 1 move: E", "Board 4: the search was stopped", ""}));
        QCOMPARE(errors, "interrupted\n");
    }

    void generateKeepsTheHardestSoFar() {
        QCOMPARE(runInterrupted("generate --judge 15653 --hardest --seconds 600 -o hard.in", 1500), "0 ");
        QVERIFY(solve(readBoards(readFile(path("hard.in"))).collection.levels.at(0).board).cost.depth > 5);

        QCOMPARE(runInterrupted("generate --judge 15653 --size 4x4 --length 15 --seconds 600 -o hard.in", 100), "130 ");
        QVERIFY(!readFile(path("hard.in")).isEmpty());
    }

    void stressEndsItsProgramAndLeavesNothing() {
        const QTemporaryDir temporary;
        const auto posix = withVariable("TMPDIR", temporary.path());
        const auto windows = withVariable("TMP", temporary.path());
        start("stress --judge 15644 --time-limit 600 -- \"" TILTBOX_SAMPLE_TOOL "\" leave \"" + path("pulse") +
              "\" wait");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(path("pulse")), 60'000);
        interrupt();
        QCOMPARE(finish(), "130 ");
        QVERIFY(QDir(temporary.path()).isEmpty() && QFile::remove(path("pulse")));
        QTest::qWait(300);
        QVERIFY(!QFileInfo::exists(path("pulse")));
    }
};

TILTBOX_TEST(InterruptTest);

} // namespace tiltbox::test

#include "interrupt_test.moc"
