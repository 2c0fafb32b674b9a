// Command-line options, for both programs. Like the rest of the command line, the messages are in English.
#pragma once

#include "board/problem.h"

#include <QCommandLineParser>

#include <exception>

namespace tiltbox::options {

/// What a shell reports for a program that Ctrl+C has ended.
inline constexpr int kInterrupted = 130;

/// Ends the command with a message on standard error.
struct Failure : std::exception {
    /// With no code, the command's own one for bad usage and unreadable input.
    explicit Failure(QString text, std::optional<int> exitCode = std::nullopt)
        : message(std::move(text)), code(exitCode) {}
    QString message;
    std::optional<int> code;
};

Failure failureIn(const QString& fileName, const Problem& problem);
/// Inside a `catch`: whatever was thrown, as a failure.
Failure caughtFailure();

/// Runs `work`, and puts the file's name before any problem that it throws.
template <typename Work>
auto aboutFile(const QString& name, Work work) {
    try {
        return work();
    } catch (const ProblemError& error) {
        throw failureIn(name, error.problem());
    }
}

/// Parsed arguments. The constructor and every getter throw `Failure` on a bad one.
class Arguments {
public:
    /// The first word is the command's name. `--help` is always an option.
    Arguments(const QStringList& words, const QList<QCommandLineOption>& options);

    /// The usage line, the summary and the options.
    QString help(const QString& usage, const QString& summary);

    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    bool hasAnyOption() const { return !m_parser.optionNames().isEmpty(); }
    /// Whether "--" was given, after which every word is an argument.
    bool hasDoubleDash() const { return m_hasDoubleDash; }

    QString text(const char* option) const { return m_parser.value(QLatin1String(option)); }
    /// Of an option that may be repeated.
    QStringList texts(const char* option) const { return m_parser.values(QLatin1String(option)); }
    QString requiredText(const char* option) const;
    /// Nothing if the option is not given.
    std::optional<qint64> wholeNumber(const char* option, qint64 least, qint64 most) const;
    double seconds(const char* option, double fallback) const;
    /// The index of the option's value among `choices`; 0 if it is not given.
    int choice(const char* option, const QStringList& choices) const;
    QStringList positionals(qsizetype least, qsizetype most) const;

    /// "--size is '3'; expected ...".
    Failure badValue(const char* option, const QString& expected) const;

private:
    QCommandLineParser m_parser;
    bool m_hasDoubleDash;
};

} // namespace tiltbox::options
