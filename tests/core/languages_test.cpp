#include "formats/files.h"
#include "judge/internal/running/compiler_messages.h"
#include "support/boards.h"
#include "support/sample_source.h"
#include "support/surroundings.h"

#include <QTemporaryDir>

#include <QStringEncoder>

namespace tiltbox::test {

class LanguagesTest : public QObject {
    Q_OBJECT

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
        for (const LanguageSpec& spec : allLanguages())
            QCOMPARE(&specOf(spec.language), &spec);
        QCOMPARE(languageOfFile("a.PY"), Language::Python);
    }

    void buildsAndRuns_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QByteArray>("source");
        const auto add = [](Language language, const QByteArray& source) {
            QTest::newRow(specOf(language).id) << static_cast<int>(language) << source;
        };
        add(Language::C, "// ~\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + BOJ); }");
        add(Language::Cpp,
            "// ~\n#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + ONLINE_JUDGE); }");
        add(Language::Python, "# ~\nprint(int(input()) + 1)");
        add(Language::PyPy, "# ~\nimport __pypy__\nprint(int(input()) + 1)");
        add(Language::Java,
            "// ~\nclass Main { public static void main(String[] s) { System.out.print(new java.util.Scanner(System.in).nextInt() + Integer.getInteger(\"BOJ\")); } }");
        add(Language::JavaScript, "// ~\nconsole.log(+require('fs').readFileSync('./dev/stdin') + 1)");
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
        const LanguageSpec& spec = allLanguages()[language];
        TILTBOX_NEEDS(spec.language);
        const QString quote = QSysInfo::productType() == u"windows" ? "%OS%&" : "\"";
        const QTemporaryDir folder(QDir::temp().filePath("내 " + quote + "it's $(dir) {source} XXXXXX"));
        const QString path = folder.filePath("1 구슬." + itemsOf(spec.endings).front());
        writeFile(path, source.replace("~", kOldKorean));
        const Program program = Program::buildFile(path, spec.language, {});
        QCOMPARE(outputOf(program), "42");
        QCOMPARE(objectionTo(program), "");
    }

    void javaMayHaveHangulNamesButTheJudgeWantsMain() {
        TILTBOX_NEEDS(Language::Java);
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
        TILTBOX_NEEDS(Language::Cpp);
        // A compiler that has never heard of C++20 has nothing to object to.
        if (newestCppStandard() < 202002)
            QSKIP("the compiler is older than C++20");
        const Program program = Program::fromSource(
            "#include <cstdio>\nint main() { int concept = 42; printf(\"%d\", concept); }", Language::Cpp);
        QCOMPARE(outputOf(program), "42");
        QCOMPARE(objectionTo(program), "it builds as C++17 but not as C++20, so choose that on the judge");
    }

    void stackIsAsLargeAsOnTheJudge() {
        TILTBOX_NEEDS(Language::C);
        const QByteArray source =
            "#include <stdio.h>\nint main() { volatile char big[50 << 20]; big[0] = 42; printf(\"%d\", big[0]); }";
        QCOMPARE(outputOf(Program::fromSource(source, Language::C)), "42");
    }

    void headerBesideTheSourceIsFoundButWarnedOf() {
        TILTBOX_NEEDS(Language::C);
        const QTemporaryDir folder(QDir::temp().filePath("구슬 XXXXXX"));
        writeFile(folder.filePath("mine.h"), "#include <stdio.h>\n");
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        writeFile(folder.filePath("a.c"), utf16(u"#include \"mine.h\"\r\nint main() { puts(\"42\"); }"));
        const Program program = Program::fromFile(folder.filePath("a.c"));
        QCOMPARE(outputOf(program), "42");
        QCOMPARE(objectionTo(program), "it uses mine.h, which the judge does not have");
    }

    void compileErrorIsShownPlainly() {
        TILTBOX_NEEDS(Language::C);
        QVERIFY(describe(*problemOf([] {
                    Program::fromSource("int main() { return oops; }", Language::C);
                })).contains("oops"));
        const Problem oldText =
            *problemOf([] { Program::fromSource(QByteArray("int ") + kOldKorean + ';', Language::C); });
        QCOMPARE(oldText.code, ProblemCode::CompileError);
        QCOMPARE(describe(oldText).section(u'\n', 0, 0),
                 "the program does not compile; it is not saved as UTF-8, which matters outside its comments:");
    }

    void syntaxErrorOfPythonShowsOnlyTheUsersLine() {
        TILTBOX_NEEDS(Language::Python);
        const QString message = describe(*problemOf([] { Program::fromSource("print(1 +* oops)", Language::Python); }));
        QVERIFY2(message.contains("oops") && message.contains("SyntaxError") && !message.contains("<string>"),
                 qPrintable(message));
    }

    void functionOfVisualStudioIsObjectedToWhetherOrNotItBuilds() {
        TILTBOX_NEEDS(Language::Cpp);
        const auto saidOf = [](const QByteArray& source) {
            QString said;
            const std::optional<Problem> error = problemOf(
                [&] { said = objectionTo(Program::fromSource("#include <stdio.h>\n" + source, Language::Cpp)); });
            return error ? describe(*error) : said;
        };
        const QByteArray main = "int main() { int n; scanf_s(\"%d\", &n); }";
        QVERIFY(saidOf(main).contains("it uses scanf_s, which Visual Studio has but the judge does not; write scanf"));
        QCOMPARE(saidOf("#define scanf_s scanf\n" + main), "");
        QCOMPARE(saidOf("// scanf_s(\nint main() { puts(\"scanf_s(\"); }"), "");
    }

    void missingToolSaysWhatToInstall() {
        const auto noTools = withVariable("PATH", "/no/such/folder");
        const auto noJava = withVariable("JAVA_HOME", {});
        QCOMPARE(
            describe(*problemOf([] { Program::fromSource("", Language::Java); })),
            "this program needs javac, which is not on the PATH; install OpenJDK (adoptium.net), or say where it is");
    }

    void chosenToolComesFirstAndItsNeighboursLast() {
        const QTemporaryDir folder;
        const QString javac = makeStandIn(folder.filePath("my jdk/javac"), 0);
        const QString java = makeStandIn(folder.filePath("my jdk/java"), 0);
        const QString go = makeStandIn(folder.filePath("my jdk/go"), 0);
        const ToolPaths chosen{{Language::Java, javac}, {Language::Rust, folder.filePath("gone")}};
        QCOMPARE(compilerOf(Language::Java, chosen), javac);
        QCOMPARE(runtimeOf(Language::Java, javac, chosen), java);
        QCOMPARE(problemOf([&] { compilerOf(Language::Rust, chosen); })->code, ProblemCode::ChosenToolIsNone);
        const auto noTools = withVariable("PATH", "/no/such/folder");
        QCOMPARE(compilerOf(Language::Go, chosen), go);
    }

    void pythonOfTheStoreIsUsedButItsStubIsNot() {
        const QTemporaryDir folder;
        makeStandIn(folder.filePath("WindowsApps/python3"), 49, "Python was not found");
        const QString real = makeStandIn(folder.filePath("Python/python"), 0);
        const auto path =
            withVariable("PATH", folder.filePath("WindowsApps") + QDir::listSeparator() + folder.filePath("Python"));
        QCOMPARE(compilerOf(Language::Python, {}), real);
        const QString fromTheStore = makeStandIn(folder.filePath("WindowsApps/python3"), 0);
        QCOMPARE(compilerOf(Language::Python, {}), fromTheStore);
    }

    void fullDiskIsNoCompileError() {
        const QTemporaryDir folder;
        const QString compiler =
            makeStandIn(folder.filePath("gcc"), 1, "error writing to a.s: No space left on device");
        const auto codeFor = [&](const QByteArray& source) {
            return problemOf([&] { Program::buildText(source, Language::C, {{{Language::C, compiler}}}); })->code;
        };
        QCOMPARE(codeFor("int main() {}"), ProblemCode::BuildTrouble);
        QCOMPARE(codeFor("#error No space left on device"), ProblemCode::CompileError);
    }

    void typoIsNotTriedInOtherStandards() {
        QVERIFY(isTypo("a.cpp:3:9: error: expected ';' before 'return'\n 3 | int n = 1"));
        QVERIFY(isTypo("a.cpp: In function 'int main()':\na.cpp:3:9: error: 'visted' was not declared in this scope"));
        QVERIFY(!isTypo("a.cpp:3:9: error: 'gets' was not declared in this scope"));
        QVERIFY(!isTypo("a.cpp:3:9: error: expected unqualified-id before '=' token\n 3 | int requires = 1;"));
        QVERIFY(!isTypo("a.cpp:3:9: error: reference to 'size' is ambiguous\na.cpp:4:1: error: expected ';'"));
        QVERIFY(!isTypo("a.cpp:3:2: error: expected expression\na.cpp:3:9: error: reference to 'move' is ambiguous"));
    }

    void cppInACFileIsToldSo() {
        TILTBOX_NEEDS(Language::C);
        try {
            Program::fromSource("#include <iostream>\nint main() {}", Language::C);
            QFAIL("it was built");
        } catch (const ProblemError& error) {
            QVERIFY(describe(error.problem()).contains("the ending .cpp"));
        }
    }
};

TILTBOX_TEST(LanguagesTest);

} // namespace tiltbox::test

#include "languages_test.moc"
