#include "judge/checker.h"
#include "judge/validator.h"
#include "support/boards.h"
#include "support/problems.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace tiltbox::test {

class ProblemFileTest : public QObject {
    Q_OBJECT

    static Board elevenTilts() { return marbleBoard("####### #.OB.## ##..#.# ##.#.## #R...## #.#..## #######"); }

    static QString faultIn(const QByteArray& bytes) {
        const std::optional<Problem> problem = problemOf([&bytes] { readProblem(bytes); });
        return problem ? describe(*problem) : "none";
    }

private slots:
    void eachOfTheFiveIsAValueOfTheSameKind() {
        for (const Judge& judge : allJudges()) {
            const Judge& copy = readProblem(writeProblem(judge));
            QVERIFY(isOwn(copy) && !isOwn(judge));
            QCOMPARE(problemObjectOf(copy), problemObjectOf(judge));
            QCOMPARE(&readProblem(writeProblem(copy)), &copy);
        }
    }

    void keysThatAreLeftOutAreThoseOfTheUsualJudge() {
        QCOMPARE(writeProblem(judgeWith("'puzzle': 'marbles'")), writeProblem(*findJudge("13460")));
        QCOMPARE(writeProblem(judgeWith("'puzzle': 'boxes', 'seconds': 1")), writeProblem(*findJudge("6316")));
        QCOMPARE(judgeWith("'puzzle': 'boxes'").seconds, 2);
        QCOMPARE(judgeWith("'puzzle': 'boxes', 'output': 'length'").casesOfInput(), Cases::Zeros);
        QVERIFY(!judgeWith("'puzzle': 'marbles', 'limit': null").hasLimit());
    }

    void badFileNamesItsKey_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("named");
        for (const auto& [keys, named] :
             std::initializer_list<std::pair<const char*, const char*>>{{"'sides': [9, 3]", "sides"},
                                                                        {"'sides': [3, 251]", "sides"},
                                                                        {"'sides': 10", "sides"},
                                                                        {"'sides': [3, 3]", "sides"},
                                                                        {"'pieces': [1, 2]", "pieces"},
                                                                        {"'pieces': {'red': [0, 2]}", "pieces.red"},
                                                                        {"'pieces': {'box': [1, 2]}", "pieces.box"},
                                                                        {"'limit': 0", "limit"},
                                                                        {"'limit': 1.5", "limit"},
                                                                        {"'limit': '15'", "limit"},
                                                                        {"'limits': 15", "limits"},
                                                                        {"'cases': 'many'", "cases"},
                                                                        {"'output': 1", "output"},
                                                                        {"'seconds': 0", "seconds"},
                                                                        {"'mebibytes': -1", "mebibytes"},
                                                                        {"'name': 7", "name"}})
            QTest::newRow(keys) << keys << named;
    }

    void badFileNamesItsKey() {
        QFETCH(QString, keys);
        QFETCH(QString, named);
        const QString fault = faultIn(problemFileOf("'puzzle': 'marbles', " + keys));
        QVERIFY2(fault.contains(u'"' + named + u'"'), qPrintable(fault));
    }

    void fileThatIsNoProblemSaysSo() {
        QVERIFY(faultIn("3 5\n#####\n#RBO#\n#####\n").startsWith("not a problem"));
        QVERIFY(faultIn(documentOf("SBT")).startsWith("not a problem"));
        QVERIFY(faultIn(problemFileOf("'puzzle': 'chess'")).contains("puzzle"));
        QVERIFY(faultIn(problemFileOf("'puzzle': 'boxes',\n")).startsWith("line 2"));
        QVERIFY(faultIn("// Mine\n" + problemFileOf(kLongTilts)).startsWith("line 1"));
        QVERIFY(boardsIn(problemFileOf(kLongTilts)).startsWith("this is a problem file"));
    }

    void fileFromNotepadGivesTheSameJudge() {
        const QByteArray clean = problemFileOf("'puzzle': 'boxes',\n'name': '상자 밀기'");
        const QString text = QString::fromUtf8(clean).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE})
            QCOMPARE(&readProblem(QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text))),
                     &readProblem(clean));
        QVERIFY(faultIn(QByteArray(clean).replace("상자", "\xBB\xF3\xC0\xDA")).contains("UTF-8"));
    }

    void answersFollowTheLimitAndTheForm() {
        const std::array boards{elevenTilts(), marbleBoard("###### #RR.O# #B#### ######")};
        const auto outputWith = [&boards](const QString& keys) {
            return QString::fromStdString(
                outputOf(judgeWith("'puzzle': 'marbles', 'cases': 'count', " + keys), boards));
        };
        QCOMPARE(outputWith("'limit': 11"), "11\n1\n");
        QCOMPARE(outputWith("'limit': 10, 'output': 'yes-no'"), "0\n1\n");
        QCOMPARE(outputWith("'limit': 10, 'output': 'maze-path'"), "Maze #1\nImpossible.\n\nMaze #2\nR\n\n");
        const Judge& pushes = judgeWith("'puzzle': 'boxes', 'limit': 1, 'output': 'length-and-path'");
        const std::array mazes{boxBoard("S.BT"), boxBoard("SB.T")};
        QCOMPARE(outputOf(pushes, mazes), "1\neE\n-1\n");
        QCOMPARE(checkOutput(pushes, mazes, "1 eE -1").verdict, Verdict::Accepted);
        QCOMPARE(checkOutput(pushes, mazes, "1 eweE -1").verdict, Verdict::WrongAnswer);
        QCOMPARE(checkOutput(pushes, mazes, "1 eE 2 EE").verdict, Verdict::WrongAnswer);
    }

    void validatorFollowsTheCasesAndThePieces() {
        const auto validated = [](const QByteArray& input) {
            const std::optional<Problem> problem = validateInput(judgeWith(kLongTilts), input);
            return problem ? describe(*problem) : "valid";
        };
        const QByteArray board = "3 7\n#######\n#RR.BO#\n#######\n";
        QCOMPARE(validated("2\n" + board + board), "valid");
        QVERIFY(validated(board).startsWith("line 1: expected the number of boards"));
        QVERIFY(validated("2\n" + board).endsWith("as 2, but the input has 1"));
        QCOMPARE(validated("1\n" + board + board), "line 6: expected the end of the input");
        QVERIFY(validated("1\n" + QByteArray(board).replace('.', 'R')).contains("red marbles is 3"));
    }

    void documentKeepsItsProblem() {
        Collection collection{.levels = {{elevenTilts()}}};
        collection.details.problem = problemObjectOf(judgeWith(kLongTilts));
        const QByteArray saved = writeDocument(collection);
        QCOMPARE(readBoards(saved).collection.details, collection.details);
        QCOMPARE(&readProblem(saved), &judgeWith(kLongTilts));
    }

    void keyOfThatNameInAVersionOneDocumentIsNotLost() {
        QJsonObject root = QJsonDocument::fromJson(documentOf("SBT")).object();
        root["problem"] = QJsonObject{{"source", "a book"}};
        Collection collection = readBoards(QJsonDocument(root).toJson()).collection;
        QVERIFY(collection.details.problem.isEmpty());
        QCOMPARE(QJsonDocument::fromJson(writeDocument(collection)).object(), root);
        collection.details.problem = problemObjectOf(judgeWith(kLongTilts));
        QCOMPARE(QJsonDocument::fromJson(writeDocument(collection))["problemOfVersion1"], root.value("problem"));
    }
};

TILTBOX_TEST(ProblemFileTest);

} // namespace tiltbox::test

#include "problem_file_test.moc"
