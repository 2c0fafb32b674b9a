#include "formats/files.h"
#include "judge/internal/locating/fault_locator.h"
#include "judge/internal/locating/source_loops.h"
#include "support/boards.h"
#include "support/reports.h"
#include "support/sample_source.h"

#include <QTemporaryDir>

namespace tiltbox::test {

class SourceFaultTest : public QObject {
    Q_OBJECT

    static Report reportOn(const QByteArray& source, Language language, double seconds, const ToolPaths& tools = {}) {
        const Program program = Program::buildText(
            source, language, {.tools = tools, .fileName = "김 철수." + itemsOf(specOf(language).endings).front()});
        AnswerKey answers(*findJudge("13460"));
        TestRunner runner(answers, program, {seconds, 512 * kMebibyte}, {});
        Report report =
            reportOf(runner, runner.runTests(std::array{TrapInput{{}, {marbleBoard("##### #ROB# #####")}}}));
        addSourceFault(report, runner);
        return report;
    }

    static void addRow(Language language, const QByteArray& source) {
        QTest::addRow("%s", specOf(language).id) << static_cast<int>(language) << source;
    }

    static void addColumns() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QByteArray>("source");
    }

    static bool hasSanitizers() { return QSysInfo::productType() != u"windows"; }

private slots:
    void badIndexIsFoundAtItsLine_data() {
        addColumns();
        addRow(Language::C, "int a[3][3];\nint main(int n, char** s) {\n return a[0][n + 2] + 1;\n}");
        if (hasSanitizers())
            addRow(Language::Cpp,
                   "#include <vector>\nint main(int n, char**) { std::vector<int> v(1);\n return v[n] | 1;\n}");
        addRow(Language::Python, "def f(a):\n    a = a[:1]\n    return a[1]\nf([1])");
        addRow(Language::Java, "public class Main {\n public static void main(String[] s) {\n s[1].length();\n}}");
        addRow(Language::Go, "package main\nfunc main() { a := []int{}\n println(a[len(a)])\n}");
        addRow(Language::Rust, "fn main() {\n let a = vec![1];\n println!(\"{}\", a[a.len()]);\n}");
    }

    void badIndexIsFoundAtItsLine() {
        QFETCH(int, language);
        QFETCH(QByteArray, source);
        TILTBOX_NEEDS(allLanguages()[language].language);
        const Report report = reportOn(source, allLanguages()[language].language, 60);
        const ReportWords words = inWords(*findJudge("13460"), report);
        QCOMPARE(idsOf(report), "out-of-bounds");
        QVERIFY2(words.place.startsWith("It indexes out of bounds at line 3 of 김 철수."), qPrintable(words.place));
        QCOMPARE(words.code, source.split('\n')[2].trimmed());
    }

    void crashThatIsNoBadIndexGetsOnlyItsLine() {
        TILTBOX_NEEDS(Language::JavaScript);
        const Report report = reportOn("const queue = [];\nconst [red] = queue.shift();", Language::JavaScript, 60);
        QVERIFY(report.sourceFault && report.sourceFault->line == 2 && idsOf(report).isEmpty());
    }

    void programThatPassesIsWarnedOfABadIndex() {
        TILTBOX_NEEDS(Language::C);
        const Report report =
            reportOn("int puts(const char*), a[2][2];\nint main(int n, char** s) { puts(\"1\"); return a[0][n + 1]; }",
                     Language::C, 60);
        QVERIFY(report.verdict == JudgeVerdict::Accepted && idsOf(report) == u"out-of-bounds");
        QVERIFY(inWords(*findJudge("13460"), report).place.startsWith("Warning: it may pass only by luck."));
    }

    void compilerWithNoSanitizerStillChecksArrays() {
        TILTBOX_NEEDS(Language::C);
        const QTemporaryDir folder;
        ToolPaths tools;
        if (hasSanitizers()) {
            tools[Language::C] = folder.filePath("gcc");
            writeFile(tools[Language::C], "#!/bin/sh\ncase \"$*\" in *=address*) exit 1;; esac\nexec gcc \"$@\"\n");
            QFile::setPermissions(tools[Language::C], QFile::ReadOwner | QFile::ExeOwner);
        }
        const Report report =
            reportOn("int a[2][2];\nint main(int n, char** s) { return a[0][n + 1]; }", Language::C, 60, tools);
        QVERIFY(report.lacksSanitizers && report.sourceFault && report.sourceFault->line == 2);
        QVERIFY(inWords(*findJudge("13460"), reportOn("int main() {}", Language::C, 60, tools))
                    .message()
                    .contains("has no AddressSanitizer"));
    }

    void endlessLoopIsFoundAtItsLine_data() {
        addColumns();
        if (hasSanitizers())
            addRow(Language::C,
                   "volatile int n;\nint main() { for (int d = 0; d < 4; ++d)\n while (n >= 0)\n n = 1;\n}");
        addRow(Language::Python, "n = 0\nfor d in range(4):\n    while n >= 0:\n        n = 1");
        addRow(
            Language::Java,
            "class Main { static volatile int n;\n public static void main(String[] s) {\n while (n >= 0)\n n = 1;\n}}");
        addRow(Language::JavaScript, "let n = 0;\nfor (const d of 'UDLR')\n do {\n n = 1;\n} while (n >= 0);");
    }

    void endlessLoopIsFoundAtItsLine() {
        QFETCH(int, language);
        QFETCH(QByteArray, source);
        TILTBOX_NEEDS(allLanguages()[language].language);
        const Report report = reportOn(source, allLanguages()[language].language, 0.2);
        QCOMPARE(idsOf(report), "endless-loop");
        QCOMPARE(report.sourceFault->line, 3);
    }

    void slowSearchIsNoEndlessLoop() {
        TILTBOX_NEEDS(Language::Python);
        const Report report = reportOn(
            "def roll(n):\n    while n > 0:\n        n -= 1\nleft = 10 ** 9\nwhile left:\n    left -= 1\n    roll(9)\n    roll(9)",
            Language::Python, 0.2);
        QVERIFY(report.sourceFault && report.sourceFault->kind == SourceFault::Kind::LongLoop);
        QCOMPARE(report.sourceFault->line, 5);
    }

    void loopsAreFoundByBracesAndNotInComments() {
        const QString source =
            "// while (x) {\nfor (;;) {\n for (int d = 0; d < f(4); d++)\n if (a) b();\n else c(\"}\");\n while (g());\n}\ndouble x;";
        QCOMPARE(loopsIn(source, Language::Cpp), (std::vector<SourceLoop>{{2, 7, true}, {3, 5, false}, {6, 6, true}}));
    }
};

TILTBOX_TEST(SourceFaultTest);

} // namespace tiltbox::test

#include "source_fault_test.moc"
