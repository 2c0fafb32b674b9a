// Everything that testing one program has found.
#pragma once

#include "judge/internal/diagnosis/diagnosis.h"
#include "judge/internal/locating/source_fault.h"
#include "judge/internal/tracing/program_trace.h"

namespace tiltbox {

struct Report {
    JudgeVerdict verdict = JudgeVerdict::Accepted;
    /// Why the program could not be built or tested, or why the judge would not run it.
    std::optional<Problem> startError;
    /// The fixed tests, or a teacher's own. The first that is failed gives the verdict.
    std::vector<TestResult> tests;
    /// The smallest that was found. For a program that reads a file or prints extra text it is a failure of its logic,
    /// if it has one.
    std::optional<Trial> failure;
    /// False if any board would have done.
    bool blamesTheBoard = false;
    Diagnosis diagnosis;

    /// Both are empty for a built program.
    SourceFile source;
    std::optional<Language> language;
    /// A program that passes may have one too.
    std::optional<SourceFault> sourceFault;
    /// Whether C or C++ was checked with less than the sanitizers.
    bool lacksSanitizers = false;
    /// Of the failure's board, if the program prints one that can be read.
    std::shared_ptr<const ProgramTrace> trace;
    std::optional<TraceError> traceError;
    StressProgress totals;
    /// How many different sizes of board were tried, of how many, and the longest solution among them.
    int sizesTried = 0;
    int sizeCount = 0;
    int longestSolution = 0;
    /// Of the slowest and of the largest run, and what was allowed.
    RunLimits worst{0, 0};
    RunLimits allowed;
    std::vector<Problem> objections;
    QString compilerWarnings;

    /// One for each of `StressOptions::firstInputs`.
    std::vector<Trial> firstTrials;

    int passedCount() const { return static_cast<int>(std::ranges::count_if(tests, &TestResult::passed)); }
};

/// For a program that could not be built or tested.
Report reportOf(const Problem& obstacle);
/// With the verdict of the tests and what the runner has measured, and with no cause yet.
Report reportOf(const TestRunner& runner, std::vector<TestResult> tests);
/// Adds the failure that is to be shown. If the tests were all passed, it decides the verdict.
void addFailure(Report& report, ObservedProgram& program, const std::optional<Trial>& failure);
void addDiagnosis(Report& report, Diagnosis diagnosis);
/// These two run the program again. The first may put another failure in place of the report's.
void addTrace(Report& report, ObservedProgram& program);
void addSourceFault(Report& report, const TestRunner& runner, bool readsAFile = false);

} // namespace tiltbox
