// Runs one program on tests as a judge does. `stress`, `grade`, packages and the window all test through it.
#pragma once

#include "judge/internal/testing/answer_key.h"
#include "judge/internal/testing/verdict.h"
#include "judge/traps.h"

namespace tiltbox {

struct TestResult {
    std::string name;
    /// Nothing if the test was not run.
    std::optional<Trial> trial;
    /// Whether only the beginning of a long wrong output is kept.
    bool isOutputCut = false;

    bool passed() const { return trial && !trial->failed(); }
    bool failed() const { return trial && trial->failed(); }
};

/// The first test that was failed decides the verdict, as on a judge. Null if there is none.
const TestResult* firstFailureOf(std::span<const TestResult> results);
JudgeVerdict verdictOf(std::span<const TestResult> results);

/// How a run may differ from the judge's, while a cause is looked for.
struct RunOptions {
    /// Less time than the limit.
    std::optional<double> seconds;
    /// As `Program::runWithFiles`.
    bool withFiles = false;
    std::size_t errorBytes = RunLimits().errorBytes;
};

class TestRunner {
public:
    /// After so many time-outs the other tests are not run, or one program could hold up a class for minutes.
    static constexpr int kMaxTimeOuts = 3;

    TestRunner(AnswerKey& answers, const Program& program, RunLimits limits, CancelCheck cancelled)
        : m_answers(answers), m_program(program), m_limits(limits), m_cancelled(std::move(cancelled)) {}

    AnswerKey& answers() const { return m_answers; }
    const Judge& judge() const { return m_answers.judge(); }
    const Program& program() const { return m_program; }
    RunLimits limits() const { return m_limits; }
    bool isCancelled() const { return tiltbox::isCancelled(m_cancelled); }

    /// Throws `ProblemError` for trouble that is not the program's.
    Trial run(std::vector<Board> boards, RunOptions options = {});
    /// One result for each test. `onResult` is given those so far, after each run.
    std::vector<TestResult> runTests(std::span<const TrapInput> tests, int maxTimeOuts = kMaxTimeOuts,
                                     const std::function<void(std::span<const TestResult>)>& onResult = {});
    /// Gives the trial the verdict that it would have with this output.
    void judgeOutput(Trial& trial, const QByteArray& output) const;

    const StressProgress& totals() const { return m_totals; }
    /// Of the slowest and of the largest run.
    RunLimits worst() const { return m_worst; }
    /// Of the runs that ended by themselves.
    double slowestFinish() const { return m_slowestFinish; }

    /// The CPU time of all runs.
    double totalSeconds() const { return m_totalSeconds; }

    std::function<void()> onRun;

private:
    RunResult runOnce(const QByteArray& input, double seconds, const RunOptions& options) const;
    RunResult runToTheLimit(const QByteArray& input, const RunOptions& options) const;

    AnswerKey& m_answers;
    const Program& m_program;
    RunLimits m_limits;
    CancelCheck m_cancelled;
    StressProgress m_totals;
    RunLimits m_worst{0, 0};
    double m_slowestFinish = 0;
    double m_totalSeconds = 0;
};

} // namespace tiltbox
