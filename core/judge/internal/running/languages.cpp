#include "judge/internal/running/languages.h"

#include "platform/internal/tool_places.h"

namespace tiltbox {
namespace {

#ifdef Q_OS_WIN
#define TILTBOX_ON_WINDOWS(text) text
#define TILTBOX_ELSEWHERE(text)
#define TILTBOX_C_COMPILERS "MinGW-w64 (winlibs.com) / Visual Studio C++"
#else
#define TILTBOX_ON_WINDOWS(text)
#define TILTBOX_ELSEWHERE(text) text
#define TILTBOX_C_COMPILERS "GCC / Clang"
#endif
// On Windows a program's stack is set when it is linked.
#define TILTBOX_STACK_BYTES "268435456"
// The warnings are those that can explain a crash.
#define TILTBOX_GCC_ARGUMENTS                                                                                           \
    "-O2 -std={standard} -DONLINE_JUDGE -DBOJ -Wall -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-parentheses " \
    "-Wno-misleading-indentation -iquote {beside} -o {program} " TILTBOX_ON_WINDOWS(                                    \
        "-static -Wl,--stack=" TILTBOX_STACK_BYTES " ")
#define TILTBOX_CL_ARGUMENTS(source)                                                                                   \
    "/nologo /O2 /EHsc /utf-8 /W1 /std:{standard} /DONLINE_JUDGE /DBOJ /D_CRT_SECURE_NO_WARNINGS /I{beside} "          \
    "/I{shims} /Fe{program} " source " /link /STACK:" TILTBOX_STACK_BYTES
#define TILTBOX_PYTHONS "python3 python" TILTBOX_ON_WINDOWS(" py") " pypy3"
#define TILTBOX_JAVA_ARGUMENTS                                                                                         \
    "-Xss256m -Xmx{heap}m -XX:+UseSerialGC -XX:NewRatio=7 -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 "

// This prints where the interpreter really is: the one on the PATH is often a script that is slow to start.
// With no traceback, a syntax error shows only the user's own line.
constexpr const char* kPythonCheck =
    "-W ignore -c __import__('sys').tracebacklimit=0;"
    "compile(open(__import__('sys').argv[1],'rb').read(),__import__('sys').argv[1],'exec');"
    "print(__import__('sys').executable) {source}";

// The allowances are those of Baekjoon Online Judge.
constexpr Allowance kTimeOfScripts{3, 2};
constexpr Allowance kTimeOfJvm{2, 1};

// In the order of `Language`.
constexpr std::array kLanguages{
    LanguageSpec{Language::C, "c", "C", "c", TILTBOX_C_COMPILERS, "gcc clang cc" TILTBOX_ON_WINDOWS(" cl"),
                 TILTBOX_GCC_ARGUMENTS "-xc {source}" TILTBOX_ELSEWHERE(" -lm"), "gnu11 gnu2x gnu90", "", ""},
    LanguageSpec{Language::Cpp, "cpp", "C++", "cpp cc cxx c++", TILTBOX_C_COMPILERS,
                 "g++ clang++ c++" TILTBOX_ON_WINDOWS(" cl"), TILTBOX_GCC_ARGUMENTS "-xc++ {source}",
                 "gnu++20 gnu++17 gnu++14 gnu++11 gnu++98 gnu++2b", "", ""},
    LanguageSpec{Language::Python, "python", "Python", "py", "Python 3 (python.org)", TILTBOX_PYTHONS, kPythonCheck, "",
                 TILTBOX_PYTHONS, "-B -W ignore {source}", kTimeOfScripts, Allowance{2, 32}},
    LanguageSpec{Language::Java, "java", "Java", "java", "OpenJDK (adoptium.net)", "javac",
                 "-encoding UTF-8 -nowarn -d {classes} {source}", "", "java",
                 TILTBOX_JAVA_ARGUMENTS "-cp {classes} {main}", kTimeOfJvm, Allowance{2, 16}},
    LanguageSpec{Language::JavaScript, "javascript", "JavaScript", "js cjs mjs", "Node.js (nodejs.org)", "node nodejs",
                 "--check {source}", "", "node nodejs",
                 "--require {shims}/stdin.cjs --stack-size=65536 --max-old-space-size={heap} {source}", kTimeOfScripts,
                 Allowance{2, 0}},
    LanguageSpec{Language::PyPy, "pypy", "PyPy", "py", "PyPy (pypy.org)", "pypy3 pypy", kPythonCheck, "", "pypy3 pypy",
                 "-B -W ignore {source}", kTimeOfScripts, Allowance{2, 128}},
    LanguageSpec{Language::Kotlin, "kotlin", "Kotlin", "kt", "Kotlin (kotlinlang.org)", "kotlinc",
                 "-nowarn -include-runtime -d {program}.jar {source}", "", "java",
                 TILTBOX_JAVA_ARGUMENTS "-jar {program}.jar", kTimeOfJvm, Allowance{2, 16}},
    LanguageSpec{Language::Go, "go", "Go", "go", "Go (go.dev)", "go", "build -o {program} {source}", "", "", "",
                 Allowance{1, 2}, Allowance{1, 512}},
    LanguageSpec{Language::Rust, "rust", "Rust", "rs", "Rust (rust-lang.org)", "rustc",
                 "-O --edition {standard} --crate-name main -o {program} {source}", "2021 2018 2015 2024", "", ""},
};

} // namespace

std::span<const LanguageSpec> allLanguages() {
    return kLanguages;
}

const LanguageSpec& specOf(Language language) {
    return kLanguages[static_cast<std::size_t>(language)];
}

LanguageSpec specOf(Language language, const QString& compiler) {
    LanguageSpec spec = specOf(language);
    if (platform::isVisualStudio(compiler)) {
        const bool isC = language == Language::C;
        spec.buildArguments = isC ? TILTBOX_CL_ARGUMENTS("/Tc{source}") : TILTBOX_CL_ARGUMENTS("/Tp{source}");
        spec.standards = isC ? "c11" : "c++20 c++17 c++14";
    }
    return spec;
}

QStringList itemsOf(const char* list) {
    return QString(list).split(u' ', Qt::SkipEmptyParts);
}

QString knownEndings() {
    QStringList endings;
    for (const LanguageSpec& spec : kLanguages)
        endings << u'.' + itemsOf(spec.endings).front();
    endings.removeDuplicates();
    return endings.join(u", ");
}

std::optional<Language> languageOfFile(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    const auto spec = std::ranges::find_if(
        kLanguages, [&](const LanguageSpec& each) { return itemsOf(each.endings).contains(ending); });
    return spec == kLanguages.end() ? std::nullopt : std::optional(spec->language);
}

RunLimits limitsOf(const Judge& judge, std::optional<Language> language, double timeScale) {
    const LanguageSpec& spec = specOf(language.value_or(Language::Cpp));
    return {(judge.seconds * spec.seconds.factor + spec.seconds.extra) * timeScale,
            static_cast<std::size_t>(judge.mebibytes * spec.mebibytes.factor + spec.mebibytes.extra) * kMebibyte};
}

} // namespace tiltbox
