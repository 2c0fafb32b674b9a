// Looks for a condition that holds on every small board which a program fails, and on too few others for that to be
// chance.
#pragma once

#include "judge/internal/diagnosis/conditions.h"
#include "judge/internal/diagnosis/observed_program.h"

namespace tiltbox {

/// It runs the program on boards of the pool, with and without the condition that it suspects.
std::optional<Condition> conditionOfFailures(ObservedProgram& program, std::span<const Board> pool);

} // namespace tiltbox
