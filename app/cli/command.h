// What every command shares: its options, its input, and how it fails.
#pragma once

#include "formats/formats.h"
#include "judge/judge.h"

#include <QCommandLineParser>

#include <exception>

namespace tiltbox::cli {

/// Ends the command with a message on standard error.
struct Failure : std::exception {
    /// With no code, the command's own one for bad usage and unreadable input.
    explicit Failure(QString text, std::optional<int> exitCode = std::nullopt)
        : message(std::move(text)), code(exitCode) {}
    QString message;
    std::optional<int> code;
};

/// Runs `work`, and puts the file's name before any problem that it throws.
template <typename Work>
auto aboutFile(const QString& name, Work work);

struct Input {
    QString name;
    QByteArray bytes;
};

/// A command's parsed arguments. Every getter throws `Failure` on a bad value.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    QString text(const char* option) const { return m_parser.value(QLatin1String(option)); }
    QString requiredText(const char* option) const;
    qint64 wholeNumber(const char* option, qint64 fallback, qint64 least, qint64 most) const;
    double seconds(const char* option, double fallback) const;
    std::uint64_t seed() const;
    const Judge& judge() const;
    QStringList positionals(qsizetype least, qsizetype most) const;
    /// The one optional FILE, or standard input.
    Input input() const;
    /// To the file of `-o`, or standard output.
    void writeResult(const QByteArray& bytes) const;

private:
    const QCommandLineParser& m_parser;
};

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
Command convertCommand();
Command validateCommand();
Command checkCommand();
Command generateCommand();
Command testSetCommand();
Command stressCommand();

QCommandLineOption judgeOption();
QCommandLineOption seedOption();
QCommandLineOption outputOption(const char* description, const char* valueName = "FILE");

/// A file, or standard input for "-".
Input readInput(const QString& path);
/// Prints the reader's warnings.
Collection readCollection(const Input& input, std::optional<PuzzleKind> likelyPuzzle);
Failure failureIn(const QString& name, const Problem& problem);

template <typename Work>
auto aboutFile(const QString& name, Work work) {
    try {
        return work();
    } catch (const ProblemError& error) {
        throw failureIn(name, error.problem());
    }
}

} // namespace tiltbox::cli
