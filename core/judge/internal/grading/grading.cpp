#include "judge/internal/grading/grading.h"

#include "judge/internal/diagnosis/failure_search.h"
#include "judge/internal/running/languages.h"
#include "judge/internal/testing/fixed_tests.h"
#include "search/parallel.h"

#include <mutex>

namespace tiltbox {

Grader::Grader(const Judge& judge, GradingOptions options)
    : m_judge(judge),
      m_options(std::move(options)),

      m_answers(judge, m_options.cancelled) {
    if (m_options.boards.empty())
        m_tests = fixedTestsOf(judge, m_options.cancelled).inputs;
    for (const Board& board : m_options.boards) {
        m_tests.push_back({{}, {board}});
        m_answers.answerTo(board, static_cast<int>(m_tests.size()));
    }
}

Grade Grader::grade(const Submission& submission) {
    Grade grade{.name = submission.name, .tests = static_cast<int>(m_tests.size())};
    try {
        grade.report = test(programOf(submission, {m_options.tools, m_options.cancelled, m_judge.input}));
    } catch (const ProblemError& error) {
        grade.report = reportOf(error.problem());
    }
    if (grade.report.startError)
        grade.report.source = sourceOf(submission);
    grade.passed = grade.report.passedCount();
    return grade;
}

Report Grader::test(const Program& program) {
    // The judge lets one choose among the standards. Whatever else it objects to, it would not run.
    const bool isPython = program.language() == Language::Python;
    for (const Problem& objection : program.objections())
        if (objection.code != ProblemCode::OtherStandard && objection.code != ProblemCode::OnlyForLeetCode)
            return {.verdict = isPython ? JudgeVerdict::RuntimeError : JudgeVerdict::CompileError,
                    .startError = objection};

    TestRunner runner(m_answers, program, limitsOf(m_judge, program.language(), m_options.timeScale),
                      m_options.cancelled);
    Report report = reportOf(runner, runner.runTests(m_tests));
    if (report.failure)
        addCause(report, runner);
    else
        addSourceFault(report, runner);
    return report;
}

void Grader::gradeAll(std::span<const Submission> submissions, const std::function<void(std::size_t, Grade)>& onGrade) {
    std::mutex reporting;
    forEachInParallel(submissions.size(), coreCount(), [&](std::size_t index) {
        Grade made = grade(submissions[index]);
        if (isCancelled(m_options.cancelled))
            return false;
        const std::scoped_lock lock(reporting);
        onGrade(index, std::move(made));
        return true;
    });
}

} // namespace tiltbox
