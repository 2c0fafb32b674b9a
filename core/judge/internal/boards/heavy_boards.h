// The search for boards that make a program work the hardest. The same seed gives the same boards on every computer.
#pragma once

#include "judge/traps.h"

namespace tiltbox {

/// With a solution and without, and as many states as `maxStatesOf` allows a test, or as can be found.
std::vector<TrapInput> heavyTestsOf(const Judge& judge, std::uint64_t seed, const CancelCheck& cancelled);
/// The heaviest legal board that is found, with no regard to that. The search ends at one that is far too heavy.
std::optional<Board> heaviestBoardOf(const Judge& judge, std::uint64_t seed, const CancelCheck& cancelled);

} // namespace tiltbox
