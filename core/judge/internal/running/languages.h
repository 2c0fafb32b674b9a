// The languages that Tiltbox builds and runs, as rows of one table.
#pragma once

#include "judge/judge.h"
#include "judge/program.h"

namespace tiltbox {

/// What a judge adds to a problem's limit for a slower language.
struct Allowance {
    int factor = 1;
    int extra = 0;
};

/// In the commands, {source} is the file, {beside} the folder that it came from, {standard} one of `standards`,
/// {program} and {classes} what the build makes, {main} Java's main class, {heap} the MiB that a runtime may take, and
/// {shims} the folder of `writeJudgeShims`.
struct LanguageSpec {
    Language language;
    /// For `--language`, and for people.
    const char* id;
    const char* name;
    /// Lists are separated by spaces. The first ending names pasted source.
    const char* endings;
    /// What to install, if none of its compilers is found.
    const char* product;
    /// The first of them that is found builds it, or checks its syntax.
    const char* compilers;
    const char* buildArguments;
    /// The versions of the language that judges offer. Each is tried until one builds.
    const char* standards;
    /// What starts the result, such as `java`. Empty if the build makes a program.
    const char* runtimes;
    const char* runArguments;
    Allowance seconds;
    Allowance mebibytes;

    bool isInterpreted() const { return std::string_view(compilers) == runtimes; }
};

std::span<const LanguageSpec> allLanguages();
const LanguageSpec& specOf(Language language);
/// With the arguments for this compiler, since Visual Studio takes other ones.
LanguageSpec specOf(Language language, const QString& compiler);
QStringList itemsOf(const char* list);
/// ".c, .cpp, ..."
QString knownEndings();

/// The judge's limits for a program in this language. `timeScale` is for a computer that is slower than the judge's.
RunLimits limitsOf(const Judge& judge, std::optional<Language> language, double timeScale = 1);

} // namespace tiltbox
