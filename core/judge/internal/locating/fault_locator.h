// Runs a program again to find the line at which it crashes, indexes out of bounds, or goes round a loop.
#pragma once

#include "judge/internal/locating/source_fault.h"
#include "judge/internal/running/debug_programs.h"
#include "judge/internal/testing/test_runner.h"

namespace tiltbox {

class FaultLocator {
public:
    FaultLocator(const TestRunner& runner, bool readsAFile);

    /// On the input that is shown, if there is one; or else on the other tests that were failed, and on the largest.
    std::optional<SourceFault> locate(const std::optional<Trial>& failure, std::span<const TestResult> tests);
    bool lacksSanitizers() const { return m_programs.lacksSanitizers(); }

private:
    std::optional<SourceFault> locate(const Trial& trial);
    std::optional<SourceFault> sample(const Trial& trial);
    bool mayBeEndless(const Trial& trial) const;
    RunResult run(const Program& program, const Trial& trial, double seconds) const;

    const TestRunner& m_runner;
    bool m_readsAFile;
    DebugPrograms m_programs;
};

} // namespace tiltbox
