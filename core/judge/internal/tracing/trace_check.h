// Checks a trace by the rules, in whatever order the program takes its states.
#pragma once

#include "judge/internal/problem/parsed_answer.h"
#include "judge/internal/tracing/program_trace.h"
#include "learn/internal/traced_steps.h"

namespace tiltbox {

/// Gives each line its parent, and the trace its fault. There is an `answer` only if the run ended by itself and the
/// trace is whole.
void checkTrace(ProgramTrace& trace, const Judge& judge, const std::optional<ParsedAnswer>& answer);

/// For a checked trace, so that it can be replayed beside the right search.
learn::TracedSteps stepsOf(const ProgramTrace& trace);

} // namespace tiltbox
