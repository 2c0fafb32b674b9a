#include "cli/command.h"

#include "cli/console.h"
#include "formats/files.h"
#include "judge/internal/problem/problem_file.h"
#include "judge/internal/running/tools.h"
#include "messages/messages.h"
#include "platform/internal/terminal.h"

#include <QFile>

#include <cmath>

namespace tiltbox::cli {
namespace {

QStringList judgeIds() {
    QStringList ids;
    for (const Judge& judge : allJudges())
        ids << QLatin1String(judge.id);
    return ids;
}

} // namespace

const Judge& judgeOf(const Arguments& arguments) {
    const QString given = arguments.requiredText("judge");
    if (const Judge* judge = findJudge(given.toStdString()))
        return *judge;
    if (!QFile::exists(given))
        throw arguments.badValue("judge", QStringLiteral("one of %1, or a problem file").arg(judgeIds().join(u", ")));
    return *aboutFile(given, [&] { return &readProblem(readFile(given)); });
}

std::uint64_t seedOf(const Arguments& arguments) {
    return arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max()).value_or(1);
}

QStringList languageIds() {
    QStringList ids;
    for (const LanguageSpec& row : allLanguages())
        ids << row.id;
    return ids;
}

ToolPaths toolsOf(const Arguments& arguments) {
    ToolPaths tools;
    for (const QString& given : arguments.texts("tool")) {
        const qsizetype index = languageIds().indexOf(given.section(u'=', 0, 0));
        if (index < 0 || given.section(u'=', 1).isEmpty())
            throw Failure(QStringLiteral("--tool is '%1'; expected LANGUAGE=PATH, where LANGUAGE is one of %2")
                              .arg(given, languageIds().join(u", ")));
        const Language language = allLanguages()[index].language;
        // A slip is reported now, and not as every submission's compile error.
        tools[language] = compilerOf(language, {{language, given.section(u'=', 1)}});
    }
    return tools;
}

Input inputOf(const Arguments& arguments) {
    return readInput(arguments.positionals(0, 1).value(0, QStringLiteral("-")));
}

void writeResult(const Arguments& arguments, const QByteArray& bytes) {
    const QString path = arguments.text("output");
    if (path.isEmpty() || path == u"-")
        print(bytes);
    else
        aboutFile(path, [&] { writeFile(path, bytes); });
}

QCommandLineOption judgeOption() {
    return {"judge", QStringLiteral("The judge: %1, or a problem file of your own.").arg(judgeIds().join(u", ")), "ID"};
}

QList<QCommandLineOption> testlibOptions() {
    return {{"testset", "As for testlib; it changes nothing.", "NAME"},
            {"group", "As for testlib; it changes nothing.", "NAME"}};
}

QCommandLineOption seedOption() {
    return {"seed", "The same seed gives the same boards (default 1).", "N"};
}

QCommandLineOption timeScaleOption() {
    return {"time-scale", "Multiply the judge's time limit by this, as for a slower computer (default 1).", "FACTOR"};
}

double timeScaleOf(const Arguments& arguments) {
    bool isNumber = true;
    const double scale = arguments.has("time-scale") ? arguments.text("time-scale").toDouble(&isNumber) : 1;
    if (!isNumber || std::isnan(scale) || scale < 0.01 || scale > 1000)
        throw arguments.badValue("time-scale", "a number from 0.01 to 1000");
    return scale;
}

QCommandLineOption toolOption() {
    return {"tool", "Where a language's compiler or interpreter is, as in cpp=/opt/gcc/bin/g++. It may be repeated.",
            "LANGUAGE=PATH"};
}

QCommandLineOption outputOption(const char* description, const char* valueName) {
    return {QStringList{"o", "output"}, description, valueName};
}

QString boardLabel(int number, const Level& level) {
    const QString& title = level.details.title;
    return QStringLiteral("Board %1").arg(number) + (title.isEmpty() ? QString() : " (" + printable(title) + u')');
}

Input readInput(const QString& path) {
    if (path != u"-")
        return {path, aboutFile(path, [&] { return readFile(path); })};
    const QString name = QStringLiteral("standard input");
    if (std::optional<QByteArray> typed = platform::readTypedInput())
        return {name, std::move(*typed)};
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

Collection readInputOf(const Judge& judge, const Input& input) {
    Collection collection = readCollection(input, judge.puzzle);
    // The reader takes the line above a board for its title, and so it does with a count.
    const QString& firstLine = collection.levels.front().details.title;
    const bool isCount = judge.casesOfInput() == Cases::Count && firstLine.toInt() > 0 &&
                         std::ranges::all_of(std::span(collection.levels).subspan(1),
                                             [](const Level& level) { return level.details.title.isEmpty(); });
    if (isCount && firstLine.toInt() != std::ssize(collection.levels))
        throw failureIn(input.name,
                        makeProblem(ProblemCode::CountDiffers, firstLine.toInt(), collection.levels.size()));
    return collection;
}

std::vector<Level> validLevelsIn(const Judge& judge, const Arguments& arguments, const char* option) {
    if (!arguments.has(option))
        return {};
    const Input input = readInput(arguments.text(option));
    std::vector<Level> levels = readInputOf(judge, input).levels;
    for (int index = 0; index < std::ssize(levels); ++index) {
        if (levels[index].flaw)
            throw failureIn(input.name, *levels[index].flaw);
        for (const Problem& violation : violationsOf(judge, levels[index].board))
            throw failureIn(input.name, violation.onBoard(index + 1));
    }
    return levels;
}

} // namespace tiltbox::cli
