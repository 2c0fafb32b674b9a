#include "judge/internal/running/languages.h"
#include "judge/internal/running/starter.h"
#include "support/boards.h"
#include "support/problems.h"
#include "support/sample_source.h"
#include "support/test_main.h"

namespace tiltbox::test {

class StarterTest : public QObject {
    Q_OBJECT

    static RunResult runOn(const Judge& judge, Language language, const QString& source,
                           const std::vector<Board>& boards) {
        const Program program = Program::buildText(source.toUtf8(), language, {.input = judge.input});
        return program.objections().empty() ? program.runWithin(writeInput(judge, boards), {60, 1024 * kMebibyte})
                                            : RunResult();
    }

    static void addLanguagesOf(const Judge& judge) {
        QTest::addColumn<Language>("language");
        for (const LanguageSpec& row : allLanguages())
            if (hasStarter(judge, row.language))
                QTest::newRow(row.id) << row.language;
    }

private slots:
    void starterPrintsInTheJudgesLayout_data() { addLanguagesOf(*findJudge("6316")); }

    void starterPrintsInTheJudgesLayout() {
        QFETCH(Language, language);
        TILTBOX_NEEDS(language);
        const Judge& judge = *findJudge("6316");
        QCOMPARE(runOn(judge, language, starterFor(judge, language), {boxBoard("BST ..."), boxBoard("S B # T")}).output,
                 "Maze #1\nImpossible.\n\nMaze #2\nImpossible.\n\n");
    }

    void starterFollowsTheFormsOfInputAndOutput() {
        TILTBOX_NEEDS(Language::Python);
        for (const char* cases : {"one", "count", "zeros"}) {
            for (const char* output : {"length", "yes-no", "length-and-path", "maze-path"}) {
                const Judge& judge =
                    judgeWith(QString("'puzzle': 'marbles', 'cases': '%1', 'output': '%2'").arg(cases, output));
                const std::vector boards(judge.takesManyBoards() ? 2 : 1, marbleBoard("##### #ORB# #####"));
                QCOMPARE(
                    runOn(judge, Language::Python, starterFor(judge, Language::Python), boards).output.toStdString(),
                    outputOf(judge, boards));
            }
        }
    }

    void classGetsItsImportsAndItsArray_data() { addLanguagesOf(*findJudge("leetcode-1263")); }

    void classGetsItsImportsAndItsArray() {
        QFETCH(Language, language);
        TILTBOX_NEEDS(language);
        // Each prints something, which LeetCode does not count, and gives 100 times its rows and the code of a cell.
        const std::map<Language, QString> bodies{
            {Language::Cpp, "cout << queue<int>().size(); return 100 * grid.size() + grid[1][2];"},
            {Language::Python, "print(deque(), inf); return 100 * len(grid) + ord(grid[1][2])"},
            {Language::Java,
             "System.out.print(new ArrayDeque<Pair<Integer, Integer>>()); return 100 * grid.length + grid[1][2];"},
            {Language::JavaScript, "console.log(grid); return 100 * grid.length + grid[1][2].charCodeAt(0);"}};
        const Judge& judge = *findJudge("leetcode-1263");
        const QString source =
            starterFor(judge, language).replace(QRegularExpression("return -1;?"), bodies.at(language));
        QCOMPARE(runOn(judge, language, source, {boxBoard("S.# .BT")}).output, "284\n");
        QCOMPARE(problemOf([&] { runOn(judge, language, "", {}); })->code, ProblemCode::NoLeetCodeClass);
    }
};

TILTBOX_TEST(StarterTest);

} // namespace tiltbox::test

#include "starter_test.moc"
#include <QRegularExpression>
