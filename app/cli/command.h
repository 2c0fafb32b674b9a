// The commands, and the options and input that several of them share.
#pragma once

#include "formats/formats.h"
#include "judge/judge.h"
#include "judge/program.h"
#include "options/arguments.h"

namespace tiltbox::cli {

using options::aboutFile;
using options::Arguments;
using options::Failure;
using options::failureIn;
using options::kInterrupted;

/// The exit code when some board has no answer.
inline constexpr int kIncomplete = 3;

struct Command {
    const char* name;
    const char* summary;
    /// What follows the options in the usage line.
    const char* syntax;
    QList<QCommandLineOption> options;
    int (*run)(const Arguments&);
    int failureCode = 2;
};

Command solveCommand();
Command searchCommand();
Command convertCommand();
Command validateCommand();
Command checkCommand();
Command generateCommand();
Command testSetCommand();
Command stressCommand();
Command gradeCommand();

QCommandLineOption judgeOption();
const Judge& judgeOf(const Arguments& arguments);

/// Those that judge systems give to every checker and validator.
QList<QCommandLineOption> testlibOptions();
QCommandLineOption seedOption();
std::uint64_t seedOf(const Arguments& arguments);

QCommandLineOption timeScaleOption();
double timeScaleOf(const Arguments& arguments);
QStringList languageIds();
QCommandLineOption toolOption();
ToolPaths toolsOf(const Arguments& arguments);

QCommandLineOption outputOption(const char* description, const char* valueName = "FILE");
/// To the file of `-o`, or standard output.
void writeResult(const Arguments& arguments, const QByteArray& bytes);

/// "Board 2 (Its title)"
QString boardLabel(int number, const Level& level);

struct Input {
    QString name;
    QByteArray bytes;
};

/// A file, or standard input for "-".
Input readInput(const QString& path);
/// The one optional FILE, or standard input.
Input inputOf(const Arguments& arguments);
/// Prints the reader's warnings.
Collection readCollection(const Input& input, std::optional<PuzzleKind> likelyPuzzle);
/// As `readCollection`. If the judge's input begins with the number of boards, that must be right.
Collection readInputOf(const Judge& judge, const Input& input);
/// The boards of an option's file, which must all be valid input; none if the option is not given.
std::vector<Level> validLevelsIn(const Judge& judge, const Arguments& arguments, const char* option);

} // namespace tiltbox::cli
