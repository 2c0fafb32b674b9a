#include "cli/command.h"

#include "cli/console.h"
#include "formats/files.h"
#include "messages/messages.h"

#include <QFile>

#include <cmath>

namespace tiltbox::cli {
namespace {

QString judgeIds() {
    QStringList ids;
    for (const Judge& judge : allJudges())
        ids << QLatin1String(judge.id);
    return ids.join(u", ");
}

Failure badValue(const char* option, const QString& value, const QString& expected) {
    return Failure(QStringLiteral("--%1 is '%2'; expected %3").arg(QLatin1String(option), value, expected));
}

} // namespace

QString Arguments::requiredText(const char* option) const {
    if (text(option).isEmpty())
        throw Failure(QStringLiteral("--%1 is required; see --help").arg(QLatin1String(option)));
    return text(option);
}

qint64 Arguments::wholeNumber(const char* option, qint64 fallback, qint64 least, qint64 most) const {
    bool isNumber = true;
    const qint64 number = has(option) ? text(option).toLongLong(&isNumber) : fallback;
    if (has(option) && (!isNumber || number < least || number > most))
        throw badValue(option, text(option), QStringLiteral("a whole number from %1 to %2").arg(least).arg(most));
    return number;
}

double Arguments::seconds(const char* option, double fallback) const {
    const double number = has(option) ? text(option).toDouble() : fallback;
    if (!std::isfinite(number) || number <= 0)
        throw badValue(option, text(option), QStringLiteral("a number of seconds above 0"));
    return number;
}

std::uint64_t Arguments::seed() const {
    return wholeNumber("seed", 1, 0, std::numeric_limits<qint64>::max());
}

const Judge& Arguments::judge() const {
    const Judge* judge = findJudge(requiredText("judge").toStdString());
    if (!judge)
        throw badValue("judge", text("judge"), QStringLiteral("one of ") + judgeIds());
    return *judge;
}

QStringList Arguments::positionals(qsizetype least, qsizetype most) const {
    QStringList given = m_parser.positionalArguments();
    if (given.size() < least)
        throw Failure(QStringLiteral("an argument is missing; see --help"));
    if (given.size() > most)
        throw Failure(QStringLiteral("unexpected argument '%1'; see --help").arg(given[most]));
    return given;
}

Input Arguments::input() const {
    return readInput(positionals(0, 1).value(0, QStringLiteral("-")));
}

void Arguments::writeResult(const QByteArray& bytes) const {
    const QString path = text("output");
    if (path.isEmpty() || path == u"-")
        print(bytes);
    else
        aboutFile(path, [&] { writeFile(path, bytes); });
}

QCommandLineOption judgeOption() {
    return {"judge", QStringLiteral("The judge: %1.").arg(judgeIds()), "ID"};
}

QCommandLineOption seedOption() {
    return {"seed", "The same seed gives the same boards (default 1).", "N"};
}

QCommandLineOption outputOption(const char* description, const char* valueName) {
    return {QStringList{"o", "output"}, description, valueName};
}

Input readInput(const QString& path) {
    if (path != u"-")
        return {path, aboutFile(path, [&] { return readFile(path); })};
    const QString name = QStringLiteral("standard input");
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly))
        throw failureIn(name, makeProblem(ProblemCode::CannotRead, file.errorString().toStdString()));
    return {name, aboutFile(name, [&] { return readAll(file); })};
}

Collection readCollection(const Input& input, std::optional<PuzzleKind> likelyPuzzle) {
    Reading reading = aboutFile(input.name, [&] { return readBoards(input.bytes, likelyPuzzle); });
    for (const Problem& warning : reading.warnings)
        printMessage(input.name + ": warning: " + describe(warning));
    return std::move(reading.collection);
}

Failure failureIn(const QString& name, const Problem& problem) {
    return Failure(name + ": " + describe(problem));
}

} // namespace tiltbox::cli
