// What can still be said of a program whose mistake is not on the list.
#pragma once

#include "judge/internal/diagnosis/observed_program.h"

namespace tiltbox {

/// What the wrong answers have in common, where no known mistake explains them.
enum class Pattern : std::uint8_t {
    None,
    NeverFinds,
    AlwaysTheSame,
    OnlyThePath,
    OnlyWithNoSolution,
    OnlyMissesSolutions,
    OneTooMany,
    OneTooFew,
    NeverTooFew,
    NeverTooMany,
    OnlyNotSquare,
    OnlyOtherPieces,
    KeepsState,
};

/// The most specific one that holds for every board that was failed.
Pattern patternOf(const Judge& judge, std::span<const Observation> observations);

} // namespace tiltbox
