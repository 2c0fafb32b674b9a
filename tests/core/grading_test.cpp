#include "formats/files.h"
#include "judge/internal/grading/grade_table.h"
#include "support/boards.h"

#include "support/problems.h"
#include "support/sample_source.h"
#include "support/surroundings.h"
#include <QDir>
#include <QTemporaryDir>

namespace tiltbox::test {

class GradingTest : public QObject {
    Q_OBJECT

    void submit(const QString& name, const QByteArray& source) const {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        writeFile(m_folder.filePath(name), source);
    }

    std::vector<Grade> gradesOn(const std::vector<Board>& boards) const { return gradesIn(m_folder.path(), {boards}); }

    std::vector<Grade> gradesIn(const QString& folder, const GradingOptions& options,
                                const Judge* judge = nullptr) const {
        const std::vector<Submission> submissions = readClassFolder(folder).submissions;
        std::vector<Grade> grades(submissions.size());
        Grader(judge ? *judge : m_judge, options).gradeAll(submissions, [&](std::size_t index, Grade grade) {
            grades[index] = std::move(grade);
        });
        return grades;
    }

    static Board twoTilts() { return marbleBoard("##### #R..# #B#O# #####"); }

    const Judge& m_judge = *findJudge("15644");
    QTemporaryDir m_folder;
    std::vector<Grade> m_grades;

private slots:
    void initTestCase() {
        TILTBOX_NEEDS(Language::C);
        submit("=1+1.c", sourceWith("eleven"));
        submit("a, b.c", sourceWith("eleven"));
        submit("broken.c", "int main( {");
        submit("empty/report.pdf", "");
        submit("file.c", sourceWith("chatty"));
        submit("kim/src/main.c", sourceWith(""));
        submit("kim/src/old.c", sourceWith("crash"));
        submit("김.c", sourceWith("red-only"));
        submit("notes.txt", "");
        submit("__MACOSX/._a.c", "");
        m_grades = gradesOn({});
    }

    void eachFileOrFolderGetsAVerdictAndItsMistake() {
        QStringList rows;
        for (const Grade& grade : m_grades)
            rows << (cellsOf(grade).mid(0, 2) << cellsOf(grade).back()).join(u'|');
        const QStringList expected{"=1+1.c|Wrong answer|Allows one tilt too many",
                                   "a, b.c|Wrong answer|Allows one tilt too many",
                                   "broken.c|Compile error|",
                                   "empty|Compile error|",
                                   "file.c|Wrong answer|Prints more than the answer",
                                   "kim|Accepted|",
                                   "김.c|Wrong answer|Remembers red alone"};
        QCOMPARE(rows, expected);
        QCOMPARE(mistakeCountsOf(m_grades).front(), "Allows one tilt too many: 2");
    }

    void equalProgramsPassTheSameTestsAndNoAllowanceCounts() {
        QVERIFY(m_grades[0].passed == m_grades[1].passed && m_grades[0].passed > 0 &&
                m_grades[0].passed < m_grades[0].tests);
        QCOMPARE(m_grades[4].passed, 0);
        QCOMPARE(m_grades[5].passed, m_grades[5].tests);
    }

    void csvKeepsHangulAndNoNameIsAFormula() {
        std::vector<Grade> grades = m_grades;
        grades[1].name = "a, \"b\".c";
        const QByteArray csv = csvOf(m_judge, grades);
        QVERIFY(csv.startsWith("\xEF\xBB\xBFName,Verdict,"));
        QVERIFY(csv.contains("\r\n'=1+1.c,") && csv.contains("\r\n\"a, \"\"b\"\".c\",") && csv.contains("\r\n김.c,"));
        QCOMPARE(csv.count("\r\n"), 8);
        QVERIFY(csv.contains('"' + grades[0].report.failure->input.trimmed() + "\"\r\n"));
    }

    void ownBoardsAreTheOnlyTestsButTheMistakeIsStillNamed() {
        const std::vector<Grade> grades =
            gradesOn({marbleBoard("###### #..R.# #.OB## ######"), marbleBoard("##### #R..# #B#O# #####")});
        QCOMPARE(grades.front().report.verdict, JudgeVerdict::Accepted);
        QCOMPARE(cellsOf(grades.back()).mid(2, 2), QStringList({"1", "2"}));
        QCOMPARE(cellsOf(grades.back()).back(), "Remembers red alone");
    }

    void gradeKeepsTheJudgesTimeUnlessItIsScaled() {
        const QTemporaryDir folder;
        writeFile(
            folder.filePath("a.c"),
            "#include <time.h>\n#include <stdio.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 4) {} puts(\"2\"); }");
        const Judge& judge = judgeWith("'puzzle': 'marbles', 'seconds': 0.02");
        QCOMPARE(gradesIn(folder.path(), {{twoTilts()}}, &judge).front().report.verdict, JudgeVerdict::TimeLimit);
        QCOMPARE(gradesIn(folder.path(), {{twoTilts()}, 1000}, &judge).front().report.verdict, JudgeVerdict::Accepted);
    }

    void javaClassThatTheJudgeWouldNotStartFails() {
        TILTBOX_NEEDS(Language::Java);
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.java"),
                  "class Foo { public static void main(String[] s) { System.out.print(\"2 RD\"); } }");
        const Grade grade = gradesIn(folder.path(), {{twoTilts()}}).front();
        QVERIFY(grade.report.verdict == JudgeVerdict::CompileError && grade.passed == 0);
        QCOMPARE(grade.report.startError->code, ProblemCode::JavaClassName);
    }

    void ourOwnTroubleIsNobodysVerdict() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.c"), sourceWith(""));
        const QString compiler = makeStandIn(folder.filePath(".tools/gcc"), 1, "No space left on device");
        const Grade grade =
            gradesIn(folder.path(), {.boards = {twoTilts()}, .tools = {{Language::C, compiler}}}).front();
        QCOMPARE(cellsOf(grade).mid(1, 2), QStringList({"Not judged", ""}));
        QCOMPARE(problemOf([&] { Grader(m_judge, {{twoTilts(), marbleBoard("#### #R.# ####")}}); })->board, 2);
    }

    void nobodyIsDroppedInSilence() {
        const QTemporaryDir folder;
        for (const char* name : {"__kim.c", ".lee.c", "._lee.c", ".DS_Store", "park.zip"})
            writeFile(folder.filePath(name), sourceWith(""));
        QStringList expected{".lee.c", "__kim.c"};
#ifdef Q_OS_LINUX
        std::filesystem::copy(folder.filePath("__kim.c").toStdString(), folder.path().toStdString() + "/\xb1\xe8.c");
        expected << "%B1%E8.c";
#endif
        QStringList accepted;
        for (const Grade& grade : gradesIn(folder.path(), {{twoTilts()}}))
            accepted << (grade.passed == 1 ? grade.name : "");
        QCOMPARE(accepted, expected);
        QCOMPARE(readClassFolder(folder.path()).passedOver, QStringList{"park.zip"});
        std::filesystem::remove_all(folder.path().toStdU16String());
    }
};

TILTBOX_TEST(GradingTest);

} // namespace tiltbox::test

#include "grading_test.moc"
