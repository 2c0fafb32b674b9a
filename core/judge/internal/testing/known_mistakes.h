// Tests against the known mistakes. No program is run: each way of writing a mistake is imitated.
#pragma once

#include "judge/internal/diagnosis/hypotheses.h"
#include "judge/traps.h"

namespace tiltbox {

/// A few small boards that between them fail every known mistake and every two together, as far as any is found that
/// does.
std::vector<TrapInput> testsOfKnownMistakes(const Judge& judge, std::uint64_t seed, const CancelCheck& cancelled);

/// Those that could change this judge's answers, and that none of the inputs fails.
Mistakes mistakesThatPass(const Judge& judge, std::span<const TrapInput> inputs);

} // namespace tiltbox
