// What a trace shows, in the user's language, and the line that prints one.
#pragma once

#include "judge/internal/tracing/program_trace.h"
#include "judge/program.h"

namespace tiltbox {

/// Its fault, or that it shows none.
QString traceInWords(const ProgramTrace& trace);
/// What was expected.
QString traceErrorInWords(PuzzleKind puzzle, TraceError error);
/// Source to put where the program takes a state from its queue.
QString traceStatement(PuzzleKind puzzle, Language language);

} // namespace tiltbox
