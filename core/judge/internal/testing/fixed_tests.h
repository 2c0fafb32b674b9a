// The tests that depend on the judge alone. Each set is made once, for that takes a second or more.
#pragma once

#include "judge/internal/diagnosis/diagnostic_tests.h"
#include "judge/internal/testing/test_plan.h"

namespace tiltbox {

/// They decide a verdict, and are those of the judge's usual package. Throws `ProblemError` if they cannot be made, or
/// on a cancel.
const TestPlan& fixedTestsOf(const Judge& judge, const CancelCheck& cancelled = {});
/// For finding the cause, once a program has failed.
const DiagnosticTests& diagnosticTestsOf(const Judge& judge, std::uint64_t seed = TestSpec().seed);

} // namespace tiltbox
