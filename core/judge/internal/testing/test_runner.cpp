#include "judge/internal/testing/test_runner.h"

#include <algorithm>

namespace tiltbox {

const TestResult* firstFailureOf(std::span<const TestResult> results) {
    const auto first = std::ranges::find_if(results, &TestResult::failed);
    return first == results.end() ? nullptr : &*first;
}

JudgeVerdict verdictOf(std::span<const TestResult> results) {
    const TestResult* failure = firstFailureOf(results);
    return failure ? verdictOf(*failure->trial) : JudgeVerdict::Accepted;
}

RunResult TestRunner::runOnce(const QByteArray& input, double seconds, const RunOptions& options) const {
    const RunLimits limits{seconds, m_limits.bytes, options.errorBytes};
    return options.withFiles ? m_program.runWithFiles(input, limits, m_cancelled)
                             : m_program.runWithin(input, limits, m_cancelled);
}

/// Even CPU time grows when other programs share the core and its caches. So a run may go a little past the limit, and
/// one that ends there is tried again.
RunResult TestRunner::runToTheLimit(const QByteArray& input, const RunOptions& options) const {
    constexpr int kMaxRuns = 3;
    const double withGrace = m_limits.seconds + std::min(m_limits.seconds, 1.0);
    const auto isLate = [this](const RunResult& run) {
        return !run.failure && !run.cancelled && run.seconds > m_limits.seconds;
    };
    RunResult run = runOnce(input, withGrace, options);
    for (int runs = 1; runs < kMaxRuns && isLate(run); ++runs)
        run = runOnce(input, withGrace, options);
    if (isLate(run) || (run.failure && run.failure->code == ProblemCode::TimedOut))
        run.failure = makeProblem(ProblemCode::TimedOut, QString::number(m_limits.seconds, 'g', 3).toStdString());
    return run;
}

Trial TestRunner::run(std::vector<Board> boards, RunOptions options) {
    Trial trial{.boards = std::move(boards)};
    trial.input = writeInput(judge(), trial.boards);
    trial.run.cancelled = isCancelled();
    if (trial.run.cancelled)
        return trial;
    try {
        trial.expected = m_answers.outputFor(trial.boards);
    } catch (const ProblemError& error) {
        // A cancel that lands in our own search must not cost the failure that was found before it.
        if (error.problem().code != ProblemCode::Stopped)
            throw;
        trial.run.cancelled = true;
        return trial;
    }
    trial.run = options.seconds ? runOnce(trial.input, std::min(*options.seconds, m_limits.seconds), options)
                                : runToTheLimit(trial.input, options);
    judgeOutput(trial, trial.run.output);

    ++m_totals.runs;
    m_totalSeconds += trial.run.seconds;
    m_totals.boards += static_cast<int>(trial.boards.size());
    m_worst = {std::max(m_worst.seconds, trial.run.seconds), std::max(m_worst.bytes, trial.run.peakBytes)};
    if (!isOverALimit(trial))
        m_slowestFinish = std::max(m_slowestFinish, trial.run.seconds);
    if (onRun)
        onRun();
    return trial;
}

void TestRunner::judgeOutput(Trial& trial, const QByteArray& output) const {
    if (trial.run.cancelled)
        return;
    trial.judgement = m_answers.check(trial.boards, output);
    if (trial.run.failure) {
        trial.judgement.verdict = Verdict::RunFailed;
        trial.judgement.problem = trial.run.failure;
    }
}

std::vector<TestResult> TestRunner::runTests(std::span<const TrapInput> tests, int maxTimeOuts,
                                             const std::function<void(std::span<const TestResult>)>& onResult) {
    constexpr qsizetype kMaxKeptOutput = qsizetype{64} * 1024;
    std::vector<TestResult> results;
    int timeOuts = 0;
    for (const TrapInput& test : tests) {
        TestResult& result = results.emplace_back(TestResult{test.name});
        if (timeOuts >= maxTimeOuts)
            continue;
        Trial trial = run(test.boards);
        if (trial.run.cancelled)
            continue;
        timeOuts += verdictOf(trial) == JudgeVerdict::TimeLimit ? 1 : 0;
        result.isOutputCut = trial.run.output.size() > trial.expected.size() + kMaxKeptOutput;
        if (result.isOutputCut)
            trial.run.output = trial.run.output.left(kMaxKeptOutput);
        result.trial = std::move(trial);
        if (onResult)
            onResult(results);
    }
    return results;
}

} // namespace tiltbox
