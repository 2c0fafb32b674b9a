#include "cli/command.h"
#include "cli/console.h"
#include "cli/report_json.h"
#include "judge/internal/diagnosis/failure_search.h"
#include "judge/internal/running/languages.h"
#include "platform/platform.h"

#include <QJsonDocument>

namespace tiltbox::cli {
namespace {

constexpr int kFoundFailure = 1;
constexpr int kCannotTest = 2;

Program programOf(const Judge& judge, const Arguments& arguments, const QStringList& words) {
    if (arguments.hasDoubleDash())
        return Program::fromCommand(words);
    std::optional<Language> language;
    if (arguments.has("language"))
        language = allLanguages()[arguments.choice("language", languageIds())].language;
    return Program::buildFile(words.front(), language, {toolsOf(arguments), platform::wasInterrupted, judge.input});
}

QByteArray printableLines(const QString& text) {
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n').toUtf8() + '\n';
}

QByteArray section(const char* heading, const QByteArray& content) {
    constexpr qsizetype kLongest = 4000;
    const QByteArray shown = content.trimmed().isEmpty() ? "(nothing)" : content.left(kLongest).trimmed();
    return '\n' + QByteArray(heading) + ":\n" + printableLines(QString::fromUtf8(shown)) +
           (content.size() > kLongest ? "...\n" : "");
}

void printText(const Judge& judge, const Report& report) {
    const ReportWords words = inWords(judge, report);
    print(printableLines(words.message()));
    if (report.failure && !report.blamesTheBoard)
        return;
    print(printableLines(words.usage));
    if (!report.failure)
        return;
    const Trial& trial = *report.failure;
    print(section("Input", trial.input) + section("Expected output", trial.expected) +
          section("Your output", trial.run.output));
    if (!trial.run.errors.isEmpty() && words.log.isEmpty() && words.place.isEmpty())
        print(section("Your error output", trial.run.errors));
}

void printJson(const Judge& judge, const Report& report) {
    constexpr qsizetype kLongestOutput = 64 * 1024;
    QJsonObject object = jsonOf(judge, report);
    object["boards"] = report.totals.boards;
    object["passed"] = report.passedCount();
    object["tests"] = static_cast<int>(report.tests.size());
    if (const std::optional<Trial>& trial = report.failure) {
        object["input"] = QString::fromUtf8(trial->input);
        object["expected"] = QString::fromUtf8(trial->expected);
        object["output"] = QString::fromUtf8(trial->run.output.left(kLongestOutput));
    }
    print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

Report reportOn(const Judge& judge, const Arguments& arguments, const QStringList& words) {
    StressOptions options{.seed = seedOf(arguments),
                          .seconds = arguments.seconds("seconds", 10),
                          .secondsPerRun = arguments.seconds("time-limit", StressOptions().secondsPerRun),
                          .cancelled = platform::wasInterrupted};
    if (const std::optional<qint64> mebibytes = arguments.wholeNumber("memory-limit", 1, 1 << 20))
        options.bytesPerRun = *mebibytes * kMebibyte;
    options.onProgress = [](const StressProgress& progress) {
        const QString found = QStringLiteral("; shrinking a failure of %1 open cells").arg(progress.openCells);
        showProgress(QStringLiteral("%1 runs").arg(progress.runs) + (progress.openCells > 0 ? found : QString()));
    };
    const double timeScale = timeScaleOf(arguments);
    const Program program = programOf(judge, arguments, words);
    if (!arguments.has("time-limit"))
        options.secondsPerRun = limitsOf(judge, program.language(), timeScale).seconds;
    return examine(judge, program, options);
}

int runStress(const Arguments& arguments) {
    const Judge& judge = judgeOf(arguments);
    const QStringList words =
        arguments.positionals(1, arguments.hasDoubleDash() ? std::numeric_limits<qsizetype>::max() : 1);
    platform::catchInterrupts();
    Report report;
    try {
        report = reportOn(judge, arguments, words);
    } catch (const ProblemError& error) {
        const ProblemCode code = error.problem().code;
        if (code == ProblemCode::BuildStopped || code == ProblemCode::Stopped)
            throw Failure(QStringLiteral("interrupted"), kInterrupted);
        if (code == ProblemCode::MissingTool)
            throw Failure(failureIn(words.front(), error.problem()).message + " with --tool LANGUAGE=PATH");
        if (!arguments.has("json") || (code != ProblemCode::CompileError && code != ProblemCode::NoLeetCodeClass))
            throw failureIn(words.front(), error.problem());
        printJson(judge, reportOf(error.problem()));
        return kCannotTest;
    }
    if (!report.failure && platform::wasInterrupted())
        throw Failure(QStringLiteral("interrupted"), kInterrupted);

    (arguments.has("json") ? printJson : printText)(judge, report);
    if (report.failure && arguments.has("output"))
        writeResult(arguments, report.failure->input);
    return report.failure ? kFoundFailure : 0;
}

} // namespace

Command stressCommand() {
    return {
        "stress",
        "Judge a program, and find a small board that it fails and why (exit 1 if found). Not a sandbox: run only code you trust.",
        "--judge ID [options] (SOURCE | -- PROGRAM [ARGUMENT...])",
        {judgeOption(),
         seedOption(),
         {"seconds", "How long to search after the fixed tests (default 10).", "N"},
         {"time-limit", "The CPU time for one run (default: the judge's).", "SECONDS"},
         timeScaleOption(),
         {"memory-limit", "The memory for one run (default: the judge's).", "MIB"},
         {"language", "If the file's ending does not say: " + languageIds().join(u", ") + u'.', "NAME"},
         toolOption(),
         {"json", "Print the result as one JSON object."},
         outputOption("Save the failing input to this file.")},
        runStress};
}

} // namespace tiltbox::cli
