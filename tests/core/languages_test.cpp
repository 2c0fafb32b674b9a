#include "formats/files.h"
#include "judge/internal/languages.h"
#include "support/boards.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace tiltbox::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    static bool isInstalled(Language language) {
        return !QStandardPaths::findExecutable(itemsOf(rowOf(language).builders).front()).isEmpty();
    }

    static QByteArray outputOf(const Program& program) {
        const RunResult run = program.runWithin("41\n", {60, 512 * kMebibyte});
        return run.failure ? run.errors : run.output.trimmed();
    }

    static QString objectionTo(const Program& program) {
        return program.objections().empty() ? QString() : describe(program.objections().front());
    }

    /// "구슬" as Korean Windows saves it.
    static constexpr const char* kOldKorean = "\xb1\xb8\xbd\xbd";

private slots:
    void rowsAreInTheOrderOfTheirLanguages() {
        for (const LanguageRow& row : allLanguages())
            QCOMPARE(&rowOf(row.language), &row);
        QCOMPARE(languageOfFile("a.PY"), Language::Python);
    }

    void buildsAndRuns_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QByteArray>("source");
        const auto add = [](Language language, const QByteArray& source) {
            QTest::newRow(rowOf(language).id) << static_cast<int>(language) << source;
        };
        add(Language::C, "// ~\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + BOJ); }");
        add(Language::Cpp,
            "// ~\n#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + ONLINE_JUDGE); }");
        add(Language::Python, "# ~\nprint(int(input()) + 1)");
        add(Language::PyPy, "# ~\nimport __pypy__\nprint(int(input()) + 1)");
        add(Language::Java,
            "// ~\nclass Main { public static void main(String[] s) { System.out.print(new java.util.Scanner(System.in).nextInt() + Integer.getInteger(\"BOJ\")); } }");
        add(Language::JavaScript, "// ~\nconsole.log(+require('fs').readFileSync('/dev/stdin') + 1)");
        add(Language::Kotlin, "// ~\nfun main(args: Array<String>) { print(readLine()!!.toInt() + 1) }");
        add(Language::Go,
            "// ~\npackage main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(n + 1) }");
        add(Language::Rust,
            "// ~\nfn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); print!(\"{}\", s.trim().parse::<i32>().unwrap() + 1); }");
    }

    /// Each has a comment in an old encoding, and lies under a path that a shell would choke on.
    void buildsAndRuns() {
        QFETCH(int, language);
        QFETCH(QByteArray, source);
        const LanguageRow& row = allLanguages()[language];
        if (!isInstalled(row.language))
            QSKIP("its compiler is not installed");
        const QTemporaryDir folder(QDir::temp().filePath("my \"it's\" $(dir) {source} XXXXXX"));
        const QString path = folder.filePath("1 구슬." + itemsOf(row.endings).front());
        writeFile(path, source.replace("~", kOldKorean));
        const Program program = Program::fromSourceFile(path, row.language);
        QCOMPARE(outputOf(program), "42");
        QCOMPARE(objectionTo(program), "");
    }

    void javaMayHaveHangulNamesButTheJudgeWantsMain() {
        if (!isInstalled(Language::Java))
            QSKIP("javac is not installed");
        const QByteArray source =
            "\xEF\xBB\xBF"
            "package 백준.삼성;\n/*\npublic class Old {\n*/\n"
            "class 도우미 { public class Inner {} public static void main(String[] s) {} }\n"
            "public class 구슬 { public static void main(String[] 값) { int 답 = 42; System.out.print(답); } }";
        const Program program = Program::fromSource(source, Language::Java);
        QCOMPARE(outputOf(program), "42");
        QCOMPARE(objectionTo(program), "the judge starts a class named Main, in no package; yours is 백준.삼성.구슬");
    }

    void olderCppBuildsAndSaysWhichToChoose() {
        const Program program = Program::fromSource(
            "#include <cstdio>\nint main() { int concept = 42; printf(\"%d\", concept); }", Language::Cpp);
        QCOMPARE(outputOf(program), "42");
        QCOMPARE(objectionTo(program), "it builds as C++17 but not as C++20, so choose that on the judge");
    }

    void stackIsAsLargeAsOnTheJudge() {
        const QByteArray source =
            "#include <stdio.h>\nint main() { volatile char big[50 << 20]; big[0] = 42; printf(\"%d\", big[0]); }";
        QCOMPARE(outputOf(Program::fromSource(source, Language::C)), "42");
    }

    void headerBesideTheSourceIsFoundButWarnedOf() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("mine.h"), "#include <stdio.h>\n");
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        writeFile(folder.filePath("a.c"), utf16(u"#include \"mine.h\"\r\nint main() { puts(\"42\"); }"));
        const Program program = Program::fromFile(folder.filePath("a.c"));
        QCOMPARE(outputOf(program), "42");
        QCOMPARE(objectionTo(program), "it uses mine.h, which the judge does not have");
    }

    void compileErrorAndMissingToolAreShownPlainly() {
        QVERIFY(describe(*problemOf([] {
                    Program::fromSource("int main() { return oops; }", Language::C);
                })).contains("oops"));
        const Problem oldText =
            *problemOf([] { Program::fromSource(QByteArray("int ") + kOldKorean + ';', Language::C); });
        QCOMPARE(oldText.code, ProblemCode::CompileError);
        QCOMPARE(describe(oldText).section(u'\n', 0, 0),
                 "the program does not compile; it is not saved as UTF-8, which matters outside its comments:");
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/no/such/folder");
        const std::optional<Problem> problem = problemOf([] { Program::fromSource("", Language::Java); });
        qputenv("PATH", path);
        QCOMPARE(describe(*problem), "javac is needed for this program, and is not on the PATH");
    }
};

TILTBOX_TEST(LanguagesTest);

} // namespace tiltbox::test

#include "languages_test.moc"
