// Looks for the smallest input that a program fails, and for the reason.
#pragma once

#include "judge/internal/diagnosis/report.h"

namespace tiltbox {

/// Gives a program its verdict on the fixed tests, and then looks for a small failing input and its cause. If it passes
/// them, the first inputs and random boards are tried too. `onVerdict` is called as soon as the verdict is known.
Report examine(const Judge& judge, const Program& program, const StressOptions& options,
               const std::function<void(const Report&)>& onVerdict = {});
/// Names the cause of a report's failure with a few more runs, and no search for a smaller one.
void addCause(Report& report, TestRunner& runner);
/// Stops at the first of the first inputs that fails, and names no mistake. This is what the function `stress` does.
Report findFailure(const Judge& judge, const Program& program, const StressOptions& options);

} // namespace tiltbox
