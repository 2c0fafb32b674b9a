#include "judge/internal/package/package.h"

#include "formats/files.h"
#include "judge/internal/boards/plain_search_cost.h"
#include "judge/internal/package/gaps.h"
#include "judge/internal/package/programs.h"
#include "judge/internal/package/statement.h"
#include "judge/internal/problem/problem_file.h"
#include "judge/test_set.h"
#include "judge/validator.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tiltbox {
namespace {

int mebibytesOf(const Judge& judge) {
    return static_cast<int>(packageLimitsOf(judge).bytes / kMebibyte);
}

QByteArray settingsOf(const Judge& judge) {
    // A string of JSON is one of YAML too.
    const QByteArray quoted = QJsonDocument(QJsonArray{judge.name}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    return "name: " + (isOwn(judge) ? quoted : QByteArray(judge.name)) +
           "\nvalidation: " + (judge.printsPath() ? "custom" : "default") +
           "\nlimits:\n  memory: " + QByteArray::number(mebibytesOf(judge)) +
           "\n  time_multiplier: " + QByteArray::number(kTimeMargin) + '\n';
}

void addPrograms(PackageFiles& files, const Judge& judge, const TestPlan& plan) {
    files["input_validators/tiltbox/validator.cpp"] = programFor(judge, "input_validator.cpp", plan.maxBoards());
    files["submissions/accepted/solution.cpp"] = programFor(judge, "solution.cpp");
    if (!judge.printsPath())
        return;
    files["output_validators/tiltbox/validator.cpp"] = programFor(judge, "output_validator.cpp");
    files["output_validators/tiltbox/build"] = programFor(judge, "build.sh");
    files["output_validators/tiltbox/run"] = programFor(judge, "run.sh");
}

/// Gives the tests' names.
QStringList addTests(PackageFiles& files, const Judge& judge, const TestPlan& plan, const PackageFolder& folder,
                     const CancelCheck& cancelled) {
    QStringList names;
    const auto digits = static_cast<int>(std::max<qsizetype>(2, QString::number(plan.inputs.size()).size()));
    for (const auto& [label, boards] : plan.inputs) {
        QString name = QStringLiteral("%1").arg(names.size() + 1, digits, 10, QChar(u'0'));
        if (!label.empty())
            name += u'-' + QString::fromStdString(label);
        const QByteArray input = writeInput(judge, boards);
        if (const std::optional<Problem> problem = validateInput(judge, input))
            throw ProblemError(*problem);
        const QByteArray answer = QByteArray::fromStdString(outputOf(judge, boards, {.cancelled = cancelled}));
        const auto addTo = [&](const char* group) {
            QString path = group + name;
            while (folder.isTaken("data/" + path + ".in", input) || folder.isTaken("data/" + path + ".ans", answer))
                path += "-new";
            files["data/" + path + ".in"] = input;
            files["data/" + path + ".ans"] = answer;
            return path;
        };
        names << addTo(names.size() < static_cast<qsizetype>(plan.sampleCount) ? "sample/" : "secret/");
        // A package needs secret data, so if there are only samples, the last is both.
        if (plan.sampleCount == plan.inputs.size() && &boards == &plan.inputs.back().boards)
            addTo("secret/");
    }
    return names;
}

/// Only source that is broken goes in: a judge would refuse a package with a wrong solution that passes.
void addWrongSolution(PackageFiles& files, const WrongSolution& solution, const PackageFolder& folder) {
    const JudgeVerdict verdict = solution.verdict();
    if (verdict == JudgeVerdict::Accepted || !solution.source)
        return;
    const QString group = verdict == JudgeVerdict::WrongAnswer ? "submissions/wrong_answer/"
                          : verdict == JudgeVerdict::TimeLimit ? "submissions/time_limit_exceeded/"
                                                               : "submissions/run_time_error/";
    const auto& [name, source] = *solution.source;
    QString path = group + name;
    // A submission is one file, or one folder.
    for (int number = 2; files.contains(path) || folder.isTaken(path, source); ++number)
        path = group + QString::number(number) + (name.contains(u'/') ? u'-' : u'/') + name;
    files[path] = source;
}

} // namespace

PackageDraft draftPackage(const Judge& judge, const PackageSpec& spec) {
    if (!spec.replaces && !isFreeForTestSet(spec.folder))
        throw ProblemError(makeProblem(ProblemCode::FolderNotEmpty));
    const BuildOptions& build = spec.wrongSolutionOptions.build;
    // A solution that does not compile is reported before the long work.
    WrongSolutionTester tester(judge, spec.wrongSolutions, spec.wrongSolutionOptions);
    PackageDraft draft{planTests(judge, spec.tests, build.cancelled)};
    draft.warnings = gapsIn(judge, draft.plan.inputs);
    if (mebibytesOf(judge) != judge.mebibytes)
        draft.warnings.push_back(makeProblem(ProblemCode::MemoryRaisedForJava, mebibytesOf(judge), judge.mebibytes));
    if (std::optional<HeaviestInput> heaviest = tryHeaviestInput(judge, draft.plan, spec.tests.seed, build)) {
        if (heaviest->warning) {
            draft.heavyInput = std::move(heaviest->boards);
            // With no compiler to time it, nothing is known against the problem.
            if (heaviest->warning->code == ProblemCode::AcceptedNotTimed)
                draft.warnings.push_back(*heaviest->warning);
            else
                draft.objection = heaviest->warning;
        } else if (!spec.tests.count && !isEasyForPlainSearch(judge, heaviest->boards.front())) {
            draft.plan.inputs.push_back({"heaviest", {heaviest->boards.front()}});
        }
    }
    draft.wrongSolutions = tester.failAll(draft.plan.inputs);
    if (isCancelled(build.cancelled))
        throw ProblemError(makeProblem(ProblemCode::Stopped));
    return draft;
}

PackageReport writePackage(const Judge& judge, const PackageDraft& draft, const QString& folder,
                           const CancelCheck& cancelled) {
    PackageFolder target(folder);
    PackageFiles files{{"problem.yaml", settingsOf(judge)}, {".timelimit", QByteArray::number(judge.seconds) + '\n'}};
    PackageReport report{.tests = addTests(files, judge, draft.plan, target, cancelled),
                         .wrongSolutions = draft.wrongSolutions,
                         .warnings = draft.warnings};
    files.merge(statementFilesOf(judge, draft.plan));
    addPrograms(files, judge, draft.plan);
    for (const WrongSolution& solution : report.wrongSolutions)
        addWrongSolution(files, solution, target);
    if (!draft.heavyInput.empty())
        files[kTooHeavyFileName] = writeInput(judge, draft.heavyInput);
    if (isCancelled(cancelled))
        throw ProblemError(makeProblem(ProblemCode::Stopped));
    report.keptFiles = target.replaceWith(std::move(files));
    return report;
}

} // namespace tiltbox
