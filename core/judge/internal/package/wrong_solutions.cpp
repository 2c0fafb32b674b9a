#include "judge/internal/package/wrong_solutions.h"

#include "judge/internal/diagnosis/failure_search.h"
#include "judge/internal/package/package_limits.h"
#include "messages/messages.h"

#include <QDir>

namespace tiltbox {

JudgeVerdict WrongSolution::verdict() const {
    for (const std::optional<JudgeVerdict>& each : verdicts)
        if (each && each != JudgeVerdict::Accepted)
            return *each;
    return JudgeVerdict::Accepted;
}

WrongSolutionTester::WrongSolutionTester(const Judge& judge, const QStringList& paths, WrongSolutionOptions options)
    : m_judge(judge), m_options(std::move(options)), m_answers(judge, m_options.build.cancelled) {
    m_options.build.input = judge.input;
    for (const QString& path : paths) {
        try {
            const auto [program, source, objection] = buildForSubmitting(path, m_options.build);
            m_programs.push_back(program);
            m_solutions.push_back({.path = path, .source = source, .objection = objection});
        } catch (const ProblemError& error) {
            throw ProblemError(makeProblem(ProblemCode::InFile, QDir::toNativeSeparators(path).toStdString(),
                                           describe(error.problem()).toStdString()));
        }
    }
}

void WrongSolutionTester::runNewTests(std::size_t index, std::span<const TrapInput> tests) {
    auto& verdicts = m_solutions[index].verdicts;
    const auto timeOuts = static_cast<int>(std::ranges::count(verdicts, JudgeVerdict::TimeLimit));
    TestRunner runner(m_answers, m_programs[index], packageLimitsOf(m_judge), m_options.build.cancelled);
    for (const TestResult& result :
         runner.runTests(tests.subspan(verdicts.size()), TestRunner::kMaxTimeOuts - timeOuts))
        verdicts.push_back(result.trial ? std::optional(verdictOf(*result.trial)) : std::nullopt);
}

std::vector<WrongSolution> WrongSolutionTester::failAll(std::vector<TrapInput>& tests) {
    for (std::size_t index = 0; index < m_solutions.size(); ++index) {
        WrongSolution& solution = m_solutions[index];
        if (m_options.onSolution)
            m_options.onSolution(solution.path);
        runNewTests(index, tests);
        if (solution.verdict() != JudgeVerdict::Accepted)
            continue;
        const StressOptions options{.seed = m_options.seed + 1,
                                    .seconds = m_options.seconds,
                                    .secondsPerRun = packageLimitsOf(m_judge).seconds,
                                    .cancelled = m_options.build.cancelled,
                                    .bytesPerRun = packageLimitsOf(m_judge).bytes};
        if (const std::optional<Trial> failure = findFailure(m_judge, m_programs[index], options).failure) {
            const std::string name = plainFileName("breaks " + QFileInfo(solution.path).completeBaseName());
            tests.push_back({name, failure->boards});
            solution.verdicts.emplace_back(verdictOf(*failure));
            solution.neededATest = true;
        }
    }
    for (std::size_t index = 0; index < m_solutions.size(); ++index)
        runNewTests(index, tests);
    return m_solutions;
}

} // namespace tiltbox
