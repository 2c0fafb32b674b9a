// What a program's wrong answers have in common.
#pragma once

#include "judge/internal/diagnosis/observed_program.h"

namespace tiltbox {

enum class Pattern : std::uint8_t {
    None,
    NeverFinds,
    AlwaysTheSame,
    /// Where it ends, though it also crashes or runs out of time.
    NeverFindsOrFails,
    AlwaysFinds,
    OnlyThePath,
    PathBackwards,
    PathLacksLastMove,
    PathLacksFirstMove,
    PathLettersMixed,
    OnlyWithNoSolution,
    OnlyMissesSolutions,
    OneTooMany,
    OneTooFew,
    NeverTooFew,
    NeverTooMany,
    OnlyOtherPieces,
    KeepsState,
};

inline bool givesOneAnswer(Pattern pattern) {
    return pattern == Pattern::AlwaysTheSame || pattern == Pattern::NeverFinds;
}

/// The most specific one that holds for every board that was failed.
Pattern patternOf(const Judge& judge, std::span<const Observation> observations);

} // namespace tiltbox
