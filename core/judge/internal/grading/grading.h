// A class's submissions, each run on the same tests.
#pragma once

#include "judge/internal/diagnosis/report.h"
#include "judge/internal/grading/submissions.h"

namespace tiltbox {

struct Grade {
    QString name;
    int passed = 0;
    int tests = 0;
    Report report;
};

struct GradingOptions {
    /// Each is a test. With none, the judge's fixed tests are used.
    std::vector<Board> boards;
    double timeScale = 1;
    ToolPaths tools;
    CancelCheck cancelled;
};

class Grader {
public:
    /// Solves the tests. Throws `ProblemError` if one has no answer within the limits, for then nobody can be graded.
    Grader(const Judge& judge, GradingOptions options);

    /// Any thread may call it. What it gives after a cancel means nothing.
    Grade grade(const Submission& submission);
    /// On every core. `onGrade` gets each index with its grade, one at a time and as they are finished.
    void gradeAll(std::span<const Submission> submissions, const std::function<void(std::size_t, Grade)>& onGrade);

private:
    Report test(const Program& program);

    const Judge& m_judge;
    GradingOptions m_options;
    std::vector<TrapInput> m_tests;

    AnswerKey m_answers;
};

} // namespace tiltbox
