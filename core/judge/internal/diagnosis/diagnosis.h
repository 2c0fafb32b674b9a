// Names the mistake in a program from what it does, and never from its source.
//
// A mistake is named only if some way of writing it gives the program's answer on every board that was tried, no other
// mistake does so, and the program has also erred on further boards that were chosen because that mistake would.
#pragma once

#include "judge/internal/diagnosis/diagnostic_tests.h"
#include "judge/internal/diagnosis/hypotheses.h"
#include "judge/internal/diagnosis/observed_program.h"
#include "judge/internal/diagnosis/patterns.h"

namespace tiltbox {

struct Diagnosis {
    /// Faults of input and output come first.
    Mistakes mistakes;
    /// The order in which the program seems to try the directions, where that matters.
    std::array<Direction, 4> directions = kDirections;
    Pattern pattern = Pattern::None;
    /// The different boards that it rests on, and how many of them the program failed.
    int boards = 0;
    int failedBoards = 0;
    /// Where no board tells some mistakes apart: each that would explain the answers, together with `mistakes`.
    std::vector<Mistakes> alternatives;
    /// The judge that the program was written for, if it is another.
    const Judge* otherJudge = nullptr;
};

/// It may run the program on more boards of the pool.
Diagnosis diagnose(ObservedProgram& program, const DiagnosticTests& diagnosticTests, const Trial& failure);

/// Whether it is a mistake in the search, and not about input or output.
bool isLogicMistake(const learn::Mistake& mistake);

} // namespace tiltbox
