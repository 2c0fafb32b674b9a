// What a wrong program's answers say about its fault. None of it comes from the source.
#pragma once

#include "judge/internal/diagnosis/clues.h"
#include "judge/internal/diagnosis/diagnostic_tests.h"
#include "judge/internal/diagnosis/hypotheses.h"

namespace tiltbox {

struct Diagnosis {
    /// Faults of input and output come first.
    Mistakes mistakes;
    /// One way of writing those mistakes that gives the program's answers.
    learn::Method method;
    /// The tilts or steps that the fault is on, if it is not on all; and the sides of the board that are never entered.
    learn::DirectionSet directions;
    learn::DirectionSet edges;
    /// For a fault that no known mistake explains.
    Clues clues;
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

/// Whether it is a mistake in the search that can be imitated.
bool isLogicMistake(const learn::Mistake& mistake);
/// Whether it is about input or output, so that a judge would refuse the program whatever its search does.
bool isFormMistake(const learn::Mistake& mistake);

} // namespace tiltbox
