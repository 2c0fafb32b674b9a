#pragma once

#include "judge/internal/diagnosis/failure_search.h"
#include "judge/internal/diagnosis/report_words.h"
#include "judge/internal/testing/fixed_tests.h"

namespace tiltbox::test {

/// As a grade, whose failing board is not shrunk: that takes a thousand runs, and adds no name.
inline Report unshrunkReportOn(const char* judge, const Program& program, std::span<const TrapInput> tests = {}) {
    AnswerKey answers(*findJudge(judge));
    TestRunner runner(answers, program, {60, 0}, {});
    Report report = reportOf(runner, runner.runTests(tests.empty() ? fixedTestsOf(answers.judge()).inputs : tests));
    if (report.failure)
        addCause(report, runner);
    return report;
}

inline QString idsOf(const Report& report) {
    QStringList ids;
    for (const learn::Mistake* mistake : report.diagnosis.mistakes)
        ids << mistake->id;
    return ids.join(u' ');
}

} // namespace tiltbox::test
