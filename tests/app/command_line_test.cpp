#include "app/cli_driver.h"
#include "formats/files.h"
#include "support/boards.h"
#include "support/sample_source.h"
#include "support/surroundings.h"

#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tiltbox::test {

class CommandLineTest : public QObject, CliDriver {
    Q_OBJECT

    const QByteArray m_marbles = "4 5\n#####\n#R..#\n#B#O#\n#####\n";

private slots:
    void solvePrintsForPeopleJudgesAndPrograms() {
        QCOMPARE(run("solve", "Mine\n" + m_marbles), "0 Board 1 (Mine): 2 tilts: RD\n");
        QCOMPARE(run("solve - --judge 15644", m_marbles), "0 2\nRD\n");
        QCOMPARE(
            run("solve --json", m_marbles + "1 4\nS.BT\n1 3\nBST\n1 1\nS\n"),
            "3 {\"board\":1,\"title\":\"\",\"puzzle\":\"marbles\",\"status\":\"solved\",\"tilts\":2,\"path\":\"RD\",\"layers\":[1,1,2],\"states\":4}\n"
            "{\"board\":2,\"title\":\"\",\"puzzle\":\"boxes\",\"status\":\"solved\",\"pushes\":1,\"moves\":2,\"path\":\"eE\",\"layers\":[1,1],\"states\":2}\n"
            "{\"board\":3,\"title\":\"\",\"puzzle\":\"boxes\",\"status\":\"unsolvable\",\"layers\":[1],\"states\":1}\n"
            "{\"board\":4,\"title\":\"\",\"puzzle\":\"boxes\",\"status\":\"invalid\",\"message\":\"the board needs a box\",\"layers\":[],\"states\":0}\n");
    }

    void searchRunsANamedAlgorithm() {
        QCOMPARE(run("search --algorithm astar", "Mine\n1 5\n.S..T\n"),
                 "0 Board 1 (Mine): 3 moves (states taken: 4): eee\n");
        QCOMPARE(
            run("search --algorithm dijkstra --json", "1 4\nS.BT\n1 3\nBST\n" + m_marbles),
            "3 {\"board\":1,\"title\":\"\",\"status\":\"found\",\"pushes\":1,\"moves\":2,\"path\":\"eE\",\"expanded\":3,\"queued\":3}\n"
            "{\"board\":2,\"title\":\"\",\"status\":\"unsolvable\",\"path\":null,\"expanded\":2,\"queued\":2}\n"
            "{\"board\":3,\"title\":\"\",\"status\":\"invalid\",\"path\":null,\"message\":\"dijkstra is not for this kind of board, which takes bfs, dfs, astar\",\"expanded\":0,\"queued\":0}\n");
        QVERIFY(run("search --algorithm bfs --state-limit 2", "1 5\nS...T\n")
                    .startsWith("3 Board 1: stopped at the limit"));
        QCOMPARE(run("search", m_marbles), "2 ");
    }

    void readsALongPipeWholeAndKeepsTheOrderOnManyJobs() {
        const QByteArray input = QByteArray("1 4\nS.BT\n1 3\nBST\n").repeated(10'000);
        const QString output = run("solve --judge 6316 --jobs 4", input);
        QVERIFY(output.endsWith("Maze #20000\nImpossible.\n\n"));
        QCOMPARE(run("solve --judge 6316 --jobs 1", input), output);
    }

    void limitExitsWithThree() {
        const QByteArray endless = writeJudgeText(std::array{endlessBoard()});
        QVERIFY(
            run("solve --json --time-limit 0.01", endless)
                .contains(QRegularExpression("^3 .*\"status\":\"limit\",\"atLeast\":\\d+,\"message\":\".*time limit")));
        QCOMPARE(run("solve --judge 15653 --memory-limit 17", endless), "3 ");
        QVERIFY(errors.contains("memory limit"));
    }

    void unprovedSolutionIsPrintedAsSuch() {
        const QByteArray room = writeJudgeText(std::array{eightBoxes()});
        const QString best = R"(,"atLeast":53,"best":\{"pushes":\d+,"moves":\d+,"path":"[nsweNSWE]+"\},"message":)";
        QVERIFY(run("solve --json --any", room).contains(QRegularExpression("^0 .*\"found\"" + best)));
        QVERIFY(run("solve --json --memory-limit 24", room).contains(QRegularExpression("^3 .*\"limit\"" + best)));
        QVERIFY(run("solve --any", room).contains(QRegularExpression("^0 Board 1: 5\\d pushes.*: [nsweNSWE]+\n$")));
        QCOMPARE(run("solve --any", m_marbles), "0 Board 1: 2 tilts: RD\n");
        QCOMPARE(run("solve --any --judge 13460", m_marbles), "2 ");
    }

    void badUsageAndInputExitWithTwoAndPrintNothing() {
        for (const char* arguments :
             {"", "dance", "solve --nonsense", "solve --judge 1", "solve --jobs 0", "solve --time-limit x",
              "solve missing.in", "solve --judge 13460 --json", "solve --judge 6316", "convert", "convert --to sok",
              "convert --to judge --board 2", "generate --judge 13460 --size 11x3",
              "generate --judge 6316 --hardest --unsolvable", "stress --judge 6316 -- ./missing"}) {
            QCOMPARE(arguments + run(arguments, m_marbles), arguments + QString("2 "));
            QVERIFY(!errors.isEmpty());
        }
        for (const char* command : {"solve", "convert", "validate", "check", "generate", "testset", "stress"})
            QVERIFY(run(command + QString(" --help")).startsWith("0 Usage: tiltbox-cli " + QString(command)));
    }

    void convertsBetweenTheFormats() {
        QCOMPARE(run("convert --to tiltbox -o a.tiltbox", m_marbles + "One\n1 3\nSBT\n"), "0 ");
        QCOMPARE(run("convert a.tiltbox --to sok --board 2"), "0 #####\n#@$.#\n#####\nTitle: One\nAuthor:\n");
        QCOMPARE(run("convert a.tiltbox --to judge --board 1"), "0 " + m_marbles);
    }

    void checkAndValidateUseTestlibsExitCodes() {
        writeFile(path("in"), m_marbles);
        writeFile(path("wrong"), "5");
        QCOMPARE(run("check --judge 13460 in -", "2") + run("check --judge 13460 in wrong") +
                     run("check --judge 13460 in -", "x") + run("check --judge 13460 in - wrong", "2") +
                     run("check --judge 13460 in"),
                 "0 accepted\n1 2 3 3 ");
        QCOMPARE(run("validate --judge 13460 in") + run("validate --judge 6316 in") + run("validate in"),
                 "0 valid\n3 3 ");
    }

    void generatedBoardHasTheGradeThatTheProfileGives() {
        const QByteArray board = run("generate --judge 15653 --difficulty medium").mid(2).toUtf8();
        QVERIFY(run("solve --profile", board).contains(" tilts (medium, "));
        QVERIFY(run("solve --profile --json", "2 3\nS..\n.BT\n")
                    .contains(R"("profile":{"positions":2,"lost":1,"luck":0.5,"criticalSteps":[1],)"));
        QVERIFY(run("generate --judge 15653 --difficulty easy --hardest").startsWith("2"));
    }

    void generateExitsWithThreeIfTheOrderCannotBeMet() {
        QCOMPARE(run("solve --judge 15653", run("generate --judge 15653 --size 7x8 --length 12").mid(2).toUtf8()),
                 "0 12\n");
        QCOMPARE(run("generate --judge 15653 --size 4x4 --length 15 --seconds 0.05"), "3 ");
        // So small a size has only a few boards, and those are still printed.
        QVERIFY(run("generate --judge 15653 --size 3x5 --count 100 --seconds 1").startsWith("3 3 5\n#####\n"));
    }

    void stressSavesTheFailingInput() {
        writeFile(path("never"), "-1");
        QVERIFY(run("stress --judge 13460 -o found.in -- " TILTBOX_SAMPLE_TOOL " cat never")
                    .startsWith("1 Wrong answer: yours -1, correct 1"));
        QCOMPARE(run("validate --judge 13460 found.in"), "0 valid\n");
    }

    void checkAndValidateTakeTestlibsArguments() {
        writeFile(path("in"), "4 5\n#####\n#R..#\n#B#O#\n#####\n");
        writeFile(path("right"), "2\n");
        writeFile(path("wrong"), "<\n");
        QCOMPARE(run("check --judge 13460 in right right report --testset tests --group 1"), "0 accepted\n");
        QCOMPARE(readFile(path("report")), "accepted\n");
        QCOMPARE(run("check --judge 13460 in wrong right report -appes"), "2 ");
        QVERIFY(readFile(path("report"))
                    .contains("outcome = \"presentation-error\">unreadable output: the output has &quot;&lt;"));
        QCOMPARE(run("validate --judge 13460 --testset tests --group 1 in"), "0 valid\n");
    }

    void stressAndGradeSpeakJson() {
        const QString said = run("stress --judge 15644 --json --seconds 0.1 -- " TILTBOX_SAMPLE_PROGRAM " eleven");
        const QJsonObject report = QJsonDocument::fromJson(said.mid(2).toUtf8()).object();
        QCOMPARE(report.keys().join(u' '),
                 "boards expected input mebibytes message mistakes output passed tests verdict");
        QVERIFY(said.startsWith("1 ") && said.contains(R"("mistakes":["eleventh-tilt"])") &&
                report["verdict"] == "wrong-answer");
        QVERIFY(!run("stress --judge 15644 --seconds 0.1 -- " TILTBOX_SAMPLE_PROGRAM " chatty").contains("Input:"));
        QVERIFY(run("stress --judge 15644 --json --memory-limit 64 -- " TILTBOX_SAMPLE_PROGRAM " hoard")
                    .contains("memory-limit"));

        TILTBOX_NEEDS(Language::C);
        writeFile(path("bad.c"), "int main( {");
        QVERIFY(run("stress --judge 15644 --json bad.c").contains(QRegularExpression("^2 .*compile-error")));
        QVERIFY(run("grade --judge 15644 --json bad.c")
                    .contains(QRegularExpression(R"(^0 .*"name":"bad.c","passed":0,.*compile-error)")));
        QVERIFY(run("grade --judge 15644 bad.c").endsWith("0 of 1 accepted\n"));
    }

    void toolThatIsNotOnThePathCanBeNamed() {
        makeStandIn(path("my tools/compiler"), 1, "my own compiler");
        writeFile(path("main.rs"), "");
        QCOMPARE(run("stress --judge 13460 main.rs --tool \"rust=my tools/compiler\""), "2 ");
        QVERIFY2(errors.contains("my own compiler"), qPrintable(errors));
        QVERIFY(
            run("grade --judge 13460 --json main.rs --tool \"rust=my tools/compiler\"").contains("my own compiler"));
        for (const char* wrong : {"rust", "cobol=a", "rust=missing"})
            QCOMPARE(run(QString("grade --judge 13460 main.rs --tool ") + wrong), "2 ");
    }

    void hangulAndSpacesInPathsAndMessages() {
        writeFile(path("내 보드.in"), "구슬\n" + m_marbles);
        QCOMPARE(run("solve \"내 보드.in\""), "0 Board 1 (구슬): 2 tilts: RD\n");
        QCOMPARE(run("convert \"내 보드.in\" --to judge -o \"새 보드.in\""), "0 ");
        QCOMPARE(readFile(path("새 보드.in")), m_marbles);
        QCOMPARE(run("\"없는 보드.in\" --export a.png", {}, TILTBOX_APP), "2 ");
        QVERIFY2(errors.contains("없는 보드.in: "), qPrintable(errors));
    }

    void judgeTextKeepsItsBytesThroughAPipe() {
        QCOMPARE(run("validate --judge 13460", run("generate --judge 13460").mid(2).toUtf8()), "0 valid\n");
        QCOMPARE(run("validate --judge 13460", QByteArray(m_marbles).replace("\n", "\r\n")), "3 ");
    }

    void appExportsPicturesWithNoDisplay() {
        writeFile(path("in"), m_marbles);
        QCOMPARE(run("in --export a.png --step 1 --heatmap frontier", {}, TILTBOX_APP), "0 ");
        QVERIFY(!QImage(path("a.png")).isNull());
        QCOMPARE(run("in --export a.gif --search", {}, TILTBOX_APP), "0 ");
        QCOMPARE(QImageReader(path("a.gif")).imageCount(), 3);
        QCOMPARE(run("in --export a.svg --heatmap what-if", {}, TILTBOX_APP), "0 ");
        QVERIFY(readFile(path("a.svg")).contains("unsolvable"));
        for (const char* wrong :
             {"in --export a.bmp", "in --export a.png --step 3", "in --export a.png --board 2", "--export a.png"})
            QCOMPARE(run(wrong, {}, TILTBOX_APP), "2 ");
    }

    void solveCountsAndGenerateTakesPieces() {
        const QByteArray made =
            run("generate --judge 6316 --size 6x6 --length 5 --pieces box=2 --unique --tidy").mid(2).toUtf8();
        QCOMPARE(made.count('B'), 2);
        QVERIFY(run("solve --count", made).contains("(the only optimal push sequence): "));
        QVERIFY(run("solve --count --json", "2 4\nS...\n..BT\n").contains("\"solutions\":1,\"paths\":2,"));
        for (const char* wrong : {"--pieces red=1", "--pieces box=0", "--pieces box", "--unique --unsolvable"})
            QCOMPARE(run(QString("generate --judge 6316 ") + wrong), "2 ");
    }

    void appExportsStripsAndLeavesOutWhatItIsToldTo() {
        writeFile(path("in"), m_marbles);
        QCOMPARE(run("in --export a.svg --view steps", {}, TILTBOX_APP), "0 ");
        QVERIFY(readFile(path("a.svg")).contains(">Start<") && readFile(path("a.svg")).contains("2 tilts"));
        QCOMPARE(run("in --export a.svg --view both --without title,answer,heat,coordinates", {}, TILTBOX_APP), "0 ");
        QVERIFY(!readFile(path("a.svg")).contains("<text"));
        for (const char* wrong : {"a.gif --view steps", "a.png --without key", "a.pdf --step 1", "a.html --with all"})
            QCOMPARE(run(QString("in --export ") + wrong, {}, TILTBOX_APP), "2 ");
    }

    void appExportsTheRoute() {
        writeFile(path("in"), m_marbles);
        QCOMPARE(run("in --export a.svg --view route --without coordinates", {}, TILTBOX_APP), "0 ");
        QVERIFY(readFile(path("a.svg")).contains(">1</text>") && readFile(path("a.svg")).contains(">2</text>"));
        QCOMPARE(run("in --export a.svg --view route --without coordinates --step 1", {}, TILTBOX_APP), "0 ");
        QVERIFY(!readFile(path("a.svg")).contains(">1</text>"));
        QCOMPARE(run("in --export a.gif --view route", {}, TILTBOX_APP), "0 ");
        QCOMPARE(run("in --export a.png --view route --heatmap visits", {}, TILTBOX_APP), "2 ");
    }

    void frontierWithoutItsHeatStillShowsTheStep() {
        writeFile(path("in"), m_marbles);
        QCOMPARE(run("in --export a.png --step 1 --heatmap frontier --without heat", {}, TILTBOX_APP), "0 ");
        QCOMPARE(run("in --export b.png --step 1 --heatmap off", {}, TILTBOX_APP), "0 ");
        QCOMPARE(QImage(path("a.png")), QImage(path("b.png")));
    }

    void frontierOfOneBoxIsExportedMoveByMove() {
        writeFile(path("in"), "1 6\nS...BT\n");
        QCOMPARE(run("in --export a.gif --search --heatmap frontier", {}, TILTBOX_APP), "0 ");
        QCOMPARE(QImageReader(path("a.gif")).imageCount(), 5);
    }

    void appExportsTheGraphAndAMistakeWithNoDisplay() {
        writeFile(path("in"), m_marbles);
        QCOMPARE(run("in --export a.svg --view graph", {}, TILTBOX_APP), "0 ");
        QVERIFY(readFile(path("a.svg")).contains("states are reached before"));
        QCOMPARE(run("in --export a.svg --mistake depth-first --view both", {}, TILTBOX_APP), "0 ");
        QVERIFY(readFile(path("a.svg")).contains("Mistake: Uses a stack"));
        QCOMPARE(run("in --export a.png --mistake fewest-moves", {}, TILTBOX_APP), "2 ");
        QVERIFY(errors.contains("visited-red-only"));
    }
};

TILTBOX_TEST(CommandLineTest);

} // namespace tiltbox::test

#include "command_line_test.moc"
