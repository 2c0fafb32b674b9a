// A program's trace as pictures.
#pragma once

#include "gui/render/scene.h"
#include "judge/internal/tracing/program_trace.h"

namespace tiltbox::gui {

/// The state of that line, over the cells of the lines before it. At the fault there are up to three: the state before
/// the move, what the rules give, and what the program gives.
std::vector<Scene> scenesOfTrace(const ProgramTrace& trace, int line);

} // namespace tiltbox::gui
