#include "judge/internal/diagnosis/report.h"

#include "judge/internal/boards/sweep.h"
#include "judge/internal/diagnosis/general_mistakes.h"
#include "judge/internal/locating/fault_locator.h"
#include "judge/internal/running/languages.h"
#include "judge/internal/tracing/tracer.h"

namespace tiltbox {

Report reportOf(const Problem& obstacle) {
    return {.verdict = verdictOf(obstacle), .startError = obstacle};
}

Report reportOf(const TestRunner& runner, std::vector<TestResult> tests) {
    const TestResult* failed = firstFailureOf(tests);
    std::optional<Trial> failure = failed ? failed->trial : std::nullopt;
    return {.verdict = verdictOf(tests),
            .tests = std::move(tests),
            .failure = std::move(failure),
            .blamesTheBoard = failed != nullptr,
            .source = runner.program().source(),
            .language = runner.program().language(),
            .totals = runner.totals(),
            .sizeCount = Sweep(runner.judge(), 0).sizeCount(),
            .worst = runner.worst(),
            .allowed = runner.limits(),
            .objections = runner.program().objections(),
            .compilerWarnings = runner.program().compilerWarnings()};
}

void addFailure(Report& report, ObservedProgram& program, const std::optional<Trial>& failure) {
    std::set<std::pair<int, int>> sizes;
    bool hasAnyAnswer = false;
    for (const Observation& seen : program.observations()) {
        sizes.emplace(seen.board.board().rows(), seen.board.board().columns());
        report.longestSolution = std::max(report.longestSolution, seen.best.value_or(Cost()).depth);
        hasAnyAnswer = hasAnyAnswer || seen.hasAnswer();
    }
    report.sizesTried = static_cast<int>(sizes.size());
    report.blamesTheBoard = failure && (hasAnyAnswer || program.observations().size() < 2);
    if (failure || !report.failure)
        report.failure = failure ? failure : program.plainFailure();
    if (report.failure && report.verdict == JudgeVerdict::Accepted)
        report.verdict = verdictOf(program.plainFailure().value_or(*report.failure));
}

void addDiagnosis(Report& report, Diagnosis diagnosis) {
    // Output that cannot be read, for no known reason, is best seen beside the right one.
    if (report.failure && !report.failure->run.failure && diagnosis.mistakes.empty())
        report.blamesTheBoard = true;
    report.blamesTheBoard = report.blamesTheBoard && !diagnosis.otherJudge;
    report.diagnosis = std::move(diagnosis);
}

void addTrace(Report& report, ObservedProgram& program) {
    if (!report.failure || !report.blamesTheBoard)
        return;
    TracedRun run = traceOf(program, *report.failure);
    report.traceError = run.error;
    if (!run.trace)
        return;
    report.trace = std::make_shared<const ProgramTrace>(std::move(*run.trace));
    // A traced run gets less time, so a failure on the same input stays as it was judged.
    if (run.trial->input != report.failure->input && !isOverALimit(*run.trial))
        report.failure = std::move(run.trial);
}

void addSourceFault(Report& report, const TestRunner& runner, bool readsAFile) {
    FaultLocator locator(runner, readsAFile);
    report.sourceFault =
        locator.locate(readsAFile && !report.blamesTheBoard ? std::nullopt : report.failure, report.tests);
    report.lacksSanitizers = locator.lacksSanitizers();
    Mistakes& mistakes = report.diagnosis.mistakes;
    if (report.sourceFault && report.sourceFault->kind == SourceFault::Kind::OutOfBounds)
        mistakes.push_back(&kOutOfBoundsMistake);
    if (report.sourceFault && report.sourceFault->kind == SourceFault::Kind::EndlessLoop)
        mistakes.push_back(&kEndlessLoopMistake);
}

} // namespace tiltbox
