// Whether a program that fails one judge was written for another.
#pragma once

#include "judge/internal/diagnosis/observed_program.h"

namespace tiltbox {

/// The judge whose small boards it answers rightly. Null if there is none.
const Judge* findOtherProblem(ObservedProgram& program, const Trial& failure);

} // namespace tiltbox
