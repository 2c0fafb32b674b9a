// The setter's own wrong solutions, and the tests that break them.
#pragma once

#include "judge/internal/package/submitted_source.h"
#include "judge/internal/testing/test_runner.h"

namespace tiltbox {

struct WrongSolution {
    QString path;
    /// One for each test. After a few time-outs the rest are not run, and have none.
    std::vector<std::optional<JudgeVerdict>> verdicts;
    /// Whether a test had to be added to break it.
    bool neededATest = false;
    /// What goes into the package. Nothing for a built program, and where the judge has an `objection`.
    std::optional<SubmittedSource> source;
    std::optional<Problem> objection;

    /// What a judge would say: the verdict on the first test that it fails.
    JudgeVerdict verdict() const;
};

struct WrongSolutionOptions {
    /// For each solution that passes all the tests.
    double seconds = 20;
    std::uint64_t seed = 1;
    BuildOptions build;
    /// Called with a solution's path as work on it begins.
    std::function<void(const QString&)> onSolution;
};

class WrongSolutionTester {
public:
    /// Builds the solutions. Throws a `ProblemError` that names the one that cannot be built.
    WrongSolutionTester(const Judge& judge, const QStringList& paths, WrongSolutionOptions options);

    /// Runs each on every test, within the package's limits. For one that passes them all it looks for an input that it
    /// fails, and adds that.
    std::vector<WrongSolution> failAll(std::vector<TrapInput>& tests);

private:
    void runNewTests(std::size_t index, std::span<const TrapInput> tests);

    const Judge& m_judge;
    WrongSolutionOptions m_options;
    AnswerKey m_answers;
    std::vector<Program> m_programs;
    std::vector<WrongSolution> m_solutions;
};

} // namespace tiltbox
