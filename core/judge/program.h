// A user's program. It runs without a shell, each time in an empty folder, with caps on time, memory and output, and
// all that it has started ends with the run. That is not a sandbox: the program can do whatever its user can.
#pragma once

#include "board/problem.h"
#include "judge/judge.h"
#include "search/options.h"

#include <QStringList>

#include <map>
#include <memory>
#include <span>

namespace tiltbox {

enum class Language : std::uint8_t { C, Cpp, Python, Java, JavaScript, PyPy, Kotlin, Go, Rust };

/// By the file's ending.
std::optional<Language> languageOfFile(const QString& path);

/// The compilers and interpreters that a user has chosen, in place of those that would be found.
using ToolPaths = std::map<Language, QString>;

struct BuildOptions {
    ToolPaths tools;
    CancelCheck cancelled;
    /// That of the judge. For `Array` the source is a class for LeetCode, and gets its imports and a `main`.
    InputForm input = InputForm::Rows;
    /// What messages call source that is given as text.
    QString fileName;
};

struct SourceFile {
    /// As the user knows it, with no folder.
    QString name;
    QString text;
};

struct RunLimits {
    /// Of CPU time. A program that only waits is ended too.
    double seconds = 5;
    /// 0 for no limit.
    std::size_t bytes = 0;
    /// How much of its error output is kept.
    std::size_t errorBytes = std::size_t{16} * 1024;
};

struct RunResult {
    QByteArray output;
    /// Of a long one, the beginning and the end.
    QByteArray errors;
    /// Of CPU time.
    double seconds = 0;
    /// Set if it crashed, exited with an error, ran out of time or memory, or flooded its output.
    std::optional<Problem> failure;
    bool cancelled = false;
    /// A run of a few milliseconds may end before its memory is seen.
    std::size_t peakBytes = 0;
};

/// Everything here throws `ProblemError` if a tool is missing, the source does not compile, its build is cancelled or
/// nothing can be started. A program and its copies make one run at a time.
class Program {
public:
    /// A program to start as it is: a path or a name on the PATH, and then its arguments. If an argument names a file
    /// by a relative path, it finds that file too. Only for "." and "..", or on Windows, does it then run in the
    /// current folder.
    static Program fromCommand(QStringList command);
    /// Built with the tools on the PATH. This and `fromFile` are kept for compatibility.
    static Program fromSource(const QByteArray& source, Language language, const CancelCheck& cancelled = {});
    /// Source if its ending says so, else a program.
    static Program fromFile(const QString& path, const CancelCheck& cancelled = {});
    /// As the two above, with a choice of tools. Given a language, the file is source whatever its ending.
    static Program buildText(const QByteArray& source, Language language, const BuildOptions& options);
    static Program buildFile(const QString& path, std::optional<Language> language, const BuildOptions& options);

    /// Nothing for a built program.
    std::optional<Language> language() const;
    /// What a judge would refuse although it runs here, such as a Java class that is not named Main.
    const std::vector<Problem>& objections() const;
    const QString& compilerWarnings() const;
    /// Empty for a built program.
    const SourceFile& source() const;

    /// With no limit on memory. Kept for compatibility.
    RunResult run(const QByteArray& input, double seconds, const CancelCheck& cancelled = {}) const;
    RunResult runWithin(const QByteArray& input, RunLimits limits, const CancelCheck& cancelled = {}) const;
    /// For a program that opens a file instead of reading its input. The input is in input.txt, and in any such
    /// file that the program mentions. If it prints nothing, its output is the file that it writes.
    RunResult runWithFiles(const QByteArray& input, RunLimits limits, const CancelCheck& cancelled = {}) const;

private:
    friend class DebugPrograms;
    struct Parts;

    Program();
    static Program build(const QString& path, const QByteArray& source, Language language, const BuildOptions& options);
    RunResult runIn(const QString& folder, QStringList command, const QByteArray& input, RunLimits limits,
                    const CancelCheck& cancelled) const;

    std::shared_ptr<Parts> m_parts;
};

} // namespace tiltbox
