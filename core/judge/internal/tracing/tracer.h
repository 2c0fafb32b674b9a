// Runs a program that prints a trace, learns its format, and finds a failing board on which the trace goes wrong.
#pragma once

#include "judge/internal/diagnosis/observed_program.h"
#include "judge/internal/tracing/program_trace.h"

namespace tiltbox {

/// All is empty for a program that prints no trace.
struct TracedRun {
    std::optional<ProgramTrace> trace;
    /// The run that it is of: the failure that was given, unless only another shows the fault.
    std::optional<Trial> trial;
    std::optional<TraceError> error;
};

TracedRun traceOf(ObservedProgram& program, const Trial& failure);

} // namespace tiltbox
