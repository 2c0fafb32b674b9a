#include "cli/command.h"
#include "cli/console.h"
#include "judge/internal/package/package_words.h"
#include "messages/messages.h"
#include "platform/platform.h"

namespace tiltbox::cli {
namespace {

PackageSpec packageSpecOf(const Judge& judge, const Arguments& arguments) {
    PackageSpec spec{.wrongSolutions = arguments.texts("wrong"),
                     .folder = arguments.requiredText("output"),
                     .replaces = arguments.has("force")};
    if (const std::optional<qint64> count = arguments.wholeNumber("count", 1, 10'000))
        spec.tests.count = static_cast<int>(*count);
    spec.tests.seed = seedOf(arguments);
    spec.tests.samples = boardsOf({.levels = validLevelsIn(judge, arguments, "samples")});
    for (const Level& level : validLevelsIn(judge, arguments, "boards"))
        spec.tests.ownTests.push_back({plainFileName(level.details.title), {level.board}});
    spec.wrongSolutionOptions = {.seconds = arguments.seconds("seconds", WrongSolutionOptions().seconds),
                                 .seed = spec.tests.seed,
                                 .build = {toolsOf(arguments), platform::wasInterrupted},
                                 .onSolution = [](const QString& path) { showProgress("Trying " + printable(path)); }};
    return spec;
}

int runTestSet(const Arguments& arguments) {
    arguments.positionals(0, 0);
    const Judge& judge = judgeOf(arguments);
    const PackageSpec spec = packageSpecOf(judge, arguments);
    platform::catchInterrupts();
    PackageReport report;
    try {
        const PackageDraft draft = draftPackage(judge, spec);
        if (draft.objection)
            printMessage("warning: " + describe(*draft.objection));
        report = writePackage(judge, draft, spec.folder, platform::wasInterrupted);
    } catch (const ProblemError& error) {
        const ProblemCode code = error.problem().code;
        if (platform::wasInterrupted())
            throw Failure(QStringLiteral("interrupted; nothing was written"), kInterrupted);
        if (code == ProblemCode::FolderNotEmpty)
            throw Failure(failureIn(spec.folder, error.problem()).message + "; choose another, or give --force");
        throw code == ProblemCode::CannotWrite ? failureIn(spec.folder, error.problem())
                                               : Failure(describe(error.problem()));
    }
    print(QStringLiteral("Wrote %1 tests to %2\n").arg(QString::number(report.tests.size()), spec.folder).toUtf8());
    for (const WrongSolution& solution : report.wrongSolutions)
        print(printable(describe(solution, report)).toUtf8() + '\n');
    for (const QString& remark : remarksOn(report))
        printMessage(remark);
    return 0;
}

} // namespace

Command testSetCommand() {
    return {"testset",
            "Write a problem package for DOMjudge or Kattis: statement, tests, validators and a solution.",
            "--judge ID -o FOLDER [options]",
            {judgeOption(),
             {"count", "How many inputs to make (default 30, or as many as the known mistakes need).", "N"},
             seedOption(),
             {"samples", "Use the boards of this file as the samples.", "FILE"},
             {"boards", "Add the boards of this file as tests.", "FILE"},
             {"wrong",
              "A wrong solution that the tests must fail. It may be repeated. It is run: give only code you trust.",
              "SOURCE"},
             {"seconds", "How long to look for a test that fails a wrong solution (default 20).", "N"},
             toolOption(),
             outputOption("The folder to write, which must be new or empty.", "FOLDER"),
             {"force", "Write into a folder that is not empty. Only what Tiltbox wrote there is replaced."}},
            runTestSet};
}

} // namespace tiltbox::cli
