// Builds the programs of a package as a judge would, and sets them against Tiltbox's own solver, validator and checker.
#include "formats/files.h"
#include "judge/checker.h"
#include "judge/internal/package/programs.h"
#include "judge/test_set.h"
#include "judge/validator.h"
#include "platform/platform.h"
#include "support/boards.h"
#include "support/problems.h"
#include "support/sample_source.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tiltbox::test {

class PackageProgramsTest : public QObject {
    Q_OBJECT

    static constexpr int kYes = 42;
    static constexpr int kNo = 43;

    QTemporaryDir m_folder;
    QByteArray m_output;

    bool build(const Judge& judge, const QString& name) {
        const QString source = m_folder.filePath(name + ".cpp");
        writeFile(source, programFor(judge, name + ".cpp"));
        return QProcess::execute(compilerOf(Language::Cpp, {}),
                                 {"-std=c++17", "-o", m_folder.filePath(name), source}) == 0;
    }

    /// Gives the exit code.
    int run(const QString& name, const QByteArray& input, const QStringList& arguments = {}) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(platform::executableName(m_folder.filePath(name)), arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        m_output = process.readAllStandardOutput();
        return process.exitCode();
    }

    /// With one byte changed, added or removed.
    static QByteArray damaged(QByteArray text, std::string_view letters, Random& random) {
        const QByteArray letter(random.between(0, 1), letters[random.between(0, static_cast<int>(letters.size()) - 1)]);
        const int at = random.between(0, static_cast<int>(text.size()) - 1);
        return text.replace(at, random.between(0, 1), letter);
    }

private slots:
    void initTestCase() {
        TILTBOX_NEEDS(Language::Cpp);
        if (newestCppStandard() < 201703)
            QSKIP("the compiler is older than C++17");
    }

    void programsAgreeWithTiltbox_data() {
        QTest::addColumn<QString>("keys");
        QTest::newRow("marbles") << "'puzzle': 'marbles', 'sides': [4, 7], 'limit': 6, 'cases': 'count', 'output': "
                                    "'length-and-path', 'pieces': {'red': [1, 2], 'blue': [0, 2], 'hole': [1, 2]}";
        QTest::newRow("boxes") << "'puzzle': 'boxes', 'sides': [1, 5], 'limit': 7, 'pieces': {'box': [1, 2]}";
        QTest::newRow("array") << "";
        QTest::newRow("one length") << "'puzzle': 'marbles', 'sides': [4, 6], 'cases': 'one', 'output': 'length'";
        QTest::newRow("yes or no")
            << "'puzzle': 'boxes', 'sides': [2, 4], 'limit': 3, 'cases': 'one', 'output': 'yes-no'";
    }

    void programsAgreeWithTiltbox() {
        QFETCH(QString, keys);
        const Judge& judge = keys.isEmpty() ? *findJudge("leetcode-1263") : judgeWith(keys);
        QVERIFY(build(judge, "solution") && build(judge, "input_validator"));
        // Where no path is printed, a package has no validator of the output, and the judge compares it as text.
        QVERIFY(!judge.printsPath() || build(judge, "output_validator"));
        Random random(1);
        for (TrapInput& test : generateTestInputs(judge, 24, 1)) {
            test.boards.erase(test.boards.begin() + std::min<std::ptrdiff_t>(std::ssize(test.boards), 4),
                              test.boards.end());
            const QByteArray input = writeInput(judge, test.boards);
            const QByteArray answer = QByteArray::fromStdString(outputOf(judge, test.boards));
            writeFile(m_folder.filePath("in"), input);
            writeFile(m_folder.filePath("ans"), answer);
            QCOMPARE(run("input_validator", input), kYes);
            QCOMPARE(run("solution", input), 0);
            QCOMPARE(checkOutput(judge, test.boards, m_output).verdict, Verdict::Accepted);
            QVERIFY(judge.printsPath() ? run("output_validator", QByteArray(m_output), {"in", "ans", "."}) == kYes
                                       : m_output == answer);

            for (int round = 0; round < 8; ++round) {
                const QByteArray other = damaged(input, "#.RBOST*013 \r\n", random);
                QVERIFY2(run("input_validator", other) == (validateInput(judge, other) ? kNo : kYes), other);
                if (!judge.printsPath())
                    continue;
                const QByteArray output = damaged(answer, "UDLRnsweNSWE12 \n", random);
                const bool isRight = checkOutput(judge, test.boards, output).verdict == Verdict::Accepted;
                QVERIFY2(run("output_validator", output, {"in", "ans", "."}) == (isRight ? kYes : kNo), input + output);
            }
        }
    }
};

TILTBOX_TEST(PackageProgramsTest);

} // namespace tiltbox::test

#include "package_programs_test.moc"
