#include "formats/files.h"
#include "judge/checker.h"
#include "judge/test_set.h"
#include "judge/validator.h"
#include "messages/messages.h"
#include "support/boards.h"
#include "support/problems.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace tiltbox::test {

class JudgeTest : public QObject {
    Q_OBJECT

    static QString outputsFor(const Board& board) {
        QStringList outputs;
        for (const char* id : {"13460", "13459", "15644", "15653"})
            outputs << QString::fromStdString(outputOf(*findJudge(id), std::array{board}));
        return outputs.join(u'|');
    }

    static QString checked(const char* id, const std::vector<Board>& boards, const QByteArray& output) {
        const Judgement judgement = checkOutput(*findJudge(id), boards, output);
        return QString::number(static_cast<int>(judgement.verdict)) +
               (judgement.problem ? ' ' + describe(*judgement.problem) : "");
    }

    static QString validated(const char* id, const QByteArray& input) {
        const std::optional<Problem> problem = validateInput(*findJudge(id), input);
        return problem ? describe(*problem) : "valid";
    }

private slots:
    void eachJudgePrintsItsOwnOutput() {
        QCOMPARE(outputsFor(marbleBoard("##### #R..# #B#O# #####")), "2\n|1\n|2\nRD\n|2\n");
        QCOMPARE(outputsFor(marbleBoard("##### #ORB# #####")), "-1\n|0\n|-1\n|-1\n");
        QCOMPARE(outputsFor(marbleBoard("####### #.OB.## ##..#.# ##.#.## #R...## #.#..## #######")),
                 "-1\n|0\n|-1\n|11\n");
        QVERIFY(outputsFor(marbleBoard("####### #.B..O# #.R#### ##..#.# ##....# #.#...# #######"))
                    .startsWith("10\n|1\n|10\n"));
        QCOMPARE(outputOf(*findJudge("6316"), std::array{boxBoard("S.BT"), boxBoard("BST")}),
                 "Maze #1\neE\n\nMaze #2\nImpossible.\n\n");
    }

    void limitIsNotPrintedAsAnAnswer() {
        const SearchOptions brief{.limits = {.seconds = 600, .bytes = kMebibyte}};
        QCOMPARE(outputOf(*findJudge("15653"), solveFor(*findJudge("15653"), endlessBoard(), brief)), std::nullopt);
        QCOMPARE(outputOf(*findJudge("13460"), solveFor(*findJudge("13460"), endlessBoard())),
                 std::optional<std::string>("-1\n"));
    }

    void checkerNamesTheMazeAndTheMove() {
        const std::vector mazes{boxBoard("BST"), boxBoard("S... ..BT ....")};
        const auto second = [&](const QByteArray& answer) {
            return checked("6316", mazes, "Maze #1\r\nImpossible.\r\n\r\nMaze #2\n" + answer);
        };
        QCOMPARE(second("seE"), "0");
        QCOMPARE(second("esE\n\n"), "0");
        QCOMPARE(second("ssenE"), "1 board 2: too many moves (yours 5, correct 3)");
        QCOMPARE(second("sw"), "1 board 2: move 2 (w) is blocked; the player would leave the board");
        QCOMPARE(second("se"), "1 board 2: the path ends before the board is won");
        QCOMPARE(second("Impossible."), "1 board 2: yours Impossible., correct seE");
        QVERIFY(second("").startsWith("2 board 2: the output ends too soon"));
        QVERIFY(second("seE more").startsWith("2 "));
        QVERIFY(checked("6316", mazes, "Maze #2\nImpossible.").startsWith("2 "));
    }

    void checkerJudgesTilts() {
        const std::vector board{marbleBoard("##### #R..# #B#O# #####")};
        QCOMPARE(checked("13460", board, "7\n"), "1 yours 7, correct 2");
        QCOMPARE(checked("15644", board, "2 RD"), "0");
        QCOMPARE(checked("15644", board, "2 RU"), "1 the path ends before the board is won");
        QCOMPARE(checked("15644", board, "2 DRD"), "1 the path's length is 3, but the number above it is 2");
        QVERIFY(checked("15644", board, "2").startsWith("2 "));
        QVERIFY(checked("13459", board, "yes").startsWith("2 "));
    }

    void validatorNamesTheLineAndTheConstraint() {
        const QByteArray good = "3 5\n#####\n#RBO#\n#####\n";
        const auto with = [&good](const char* from, const char* to) {
            return validated("13460", QByteArray(good).replace(from, to));
        };
        QCOMPARE(validated("13460", good), "valid");
        QCOMPARE(with("#RBO#", "#RBO."), "line 3: the border is open; the judge takes wall all round");
        QVERIFY(with("B", "R").startsWith("line 1: the judge takes one red"));
        QVERIFY(with("\n", "\r\n").contains("carriage return"));
        QVERIFY(with("3 5", "03 5").startsWith("line 1: expected the rows and the columns"));
        QVERIFY(with("O#", "O# ").startsWith("line 3: unknown symbol ' '"));
        QCOMPARE(validated("13460", good.chopped(1)), "line 4: the last line has no newline");
        QCOMPARE(validated("13460", good + '\n'), "line 5: expected the end of the input");
        QCOMPARE(validated("6316", "1 3\nSBT\n0 0\n"), "valid");
        QVERIFY(validated("6316", "1 3\nSBT\n").contains("0 0"));
        QVERIFY(validated("6316", "1 2\nS*\n0 0\n").contains("on a target"));
    }

    void trapsFitAJudgeOfOtherSizes() {
        using enum PuzzleKind;
        for (const Judge& judge : {Judge{"small", "", Marbles, AnswerForm::Length, 3, 5},
                                   Judge{"large", "", Marbles, AnswerForm::Length, 12, 13},
                                   Judge{"vast", "", Marbles, AnswerForm::Length, 60, 60},
                                   Judge{"tiny", "", Boxes, AnswerForm::MazePath, 1, 3},
                                   Judge{"one", "", Boxes, AnswerForm::Length, 4, 4}}) {
            const std::vector<TrapInput> inputs = generateTestInputs(judge, 16, 1);
            QCOMPARE(inputs.size(), 16);
            for (const TrapInput& input : inputs) {
                QVERIFY(judge.takesManyBoards() || input.boards.size() == 1);
                for (const Board& board : input.boards)
                    QVERIFY(violationsOf(judge, board).empty());
            }
        }
        const Judge fewBoards{"few", "", Marbles, AnswerForm::Length, 4, 4};
        const std::size_t found = generateTestInputs(fewBoards, 1000, 1).size();
        QVERIFY(found >= 24 && found <= 48);
        for (const int side : {2, 3}) {
            const Judge noBoards{"none", "", Marbles, AnswerForm::Length, 1, side};
            QCOMPARE(problemOf([&] { TrapSeries(noBoards, 1).next(); })->code, ProblemCode::NoRoom);
        }
    }

    void testSetsAreValidAndCoverTheTraps() {
        for (const Judge& judge : allJudges()) {
            const QTemporaryDir folder;
            const int count = TrapSeries(judge, 1).kindCount();
            const std::vector<TrapInput> inputs = generateTestInputs(judge, count, 1);
            writeTestSet(judge, inputs, folder.path());
            int found = 0;
            for (QDirIterator files(folder.path(), {"*.in"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext(); ++found) {
                const QString path = files.next();
                QCOMPARE(validateInput(judge, readFile(path)), std::nullopt);
                const Collection input = readBoards(readFile(path)).collection;
                QCOMPARE(checkOutput(judge, boardsOf(input), readFile(path.chopped(2) + "ans")).verdict,
                         Verdict::Accepted);
                if (path.endsWith("-eleven-tilts.in"))
                    QCOMPARE(solve(input.levels.front().board).cost.depth, 11);
            }
            QCOMPARE(found, count);
            QCOMPARE(QFileInfo::exists(folder.filePath("output_validators/tiltbox/run")), judge.printsPath());
            QCOMPARE(problemOf([&] { writeTestSet(judge, inputs, folder.path()); })->code, ProblemCode::FolderNotEmpty);
        }
    }

    void mazesWantExactlyOneEmptyLineBetweenThem() {
        const std::vector mazes{boxBoard("SBT"), boxBoard("SBT")};
        QCOMPARE(checked("6316", mazes, "\nMaze #1 \r\nE\r\n \r\nMaze #2\nE"), "0");
        QCOMPARE(checked("6316", mazes, "Maze #1\nE\nMaze #2\nE\n"),
                 "2 board 1: expected one empty line before the next maze; the output has 0");
        QVERIFY(checked("6316", mazes, "Maze #1\nE\n\n\nMaze #2\nE\n").endsWith("has 2"));
        QVERIFY(checked("6316", mazes, "Maze #1\nE\n\nMaze #2 E\n").contains("the answer on the next line"));
        QVERIFY(checked("6316", mazes, "Maze #1\nE\nMaze #2\nW\n").startsWith("1 "));
        QCOMPARE(checked("6316", {boxBoard("S*"), boxBoard("SBT")}, "Maze #1\n\n\nMaze #2\nE\n"), "0");
    }

    void leetCodeTakesAnArray() {
        const Judge& judge = *findJudge("leetcode-1263");
        const std::array boards{boxBoard("SB.T #...")};
        const QByteArray input = writeInput(judge, boards);
        QCOMPARE(input, R"([["S","B",".","T"],["#",".",".","."]])"
                        "\n");
        QCOMPARE(boardsOf(readBoards(input).collection).front(), boards.front());
        QCOMPARE(outputOf(judge, boards), "2\n");
        QCOMPARE(validated(judge.id, input), "valid");
        QVERIFY(validated(judge.id, "1 3\nSBT\n").contains("expected one line"));
        QVERIFY(validated(judge.id, QByteArray(input).replace("T", "B")).startsWith("line 1: the judge takes one"));
    }

    void pushesAloneNeedNoProofOfTheMoves() {
        const Judge& judge =
            judgeWith("'puzzle': 'boxes', 'pieces': {'box': [1, 10]}, 'output': 'length', 'cases': 'one'");
        const std::array room{boxBoard(
            "S......... .B.B.B.B.. .......... .B.B.B.B.. .......... .......... ..TTTT.... ..TTTT.... ..........")};
        const SearchOptions brief{.limits = {.work = 5'000'000}};
        QVERIFY(!solve(room.front(), brief).isSolved());
        QCOMPARE(outputOf(judge, room, brief), "44\n");
    }
};

TILTBOX_TEST(JudgeTest);

} // namespace tiltbox::test

#include "judge_test.moc"
