// Finds the known mistakes that explain a program's answers.
//
// A mistake is named only if some way of writing it gives the program's answer on every board that was tried, no other
// mistake does so, and the program has also erred on further boards that were chosen because that mistake would.
#pragma once

#include "judge/internal/diagnosis/hypotheses.h"
#include "judge/internal/diagnosis/observed_program.h"

namespace tiltbox {

/// One, or a few that no board of the pool tells apart, or none. Each has only the variants that fit.
std::vector<Hypothesis> findExplanations(ObservedProgram& program, std::span<const Board> pool);

/// What a mistake does is known only for boards with one of each piece, and takes too long to work out on large ones.
std::vector<Observation*> classicEvidenceOf(ObservedProgram& program);

} // namespace tiltbox
