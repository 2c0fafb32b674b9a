// A package's limits, and whether its own solution keeps them.
#pragma once

#include "judge/internal/testing/test_plan.h"
#include "judge/program.h"

namespace tiltbox {

inline constexpr const char* kTooHeavyFileName = "too-heavy.in";
/// The accepted solution should need no more than this part of the time, for a judge's computer may be slower.
inline constexpr int kTimeMargin = 2;

/// They hold for every language. The memory is the problem's, unless that would leave Java no heap on DOMjudge.
RunLimits packageLimitsOf(const Judge& judge);

struct HeaviestInput {
    std::vector<Board> boards;
    /// Set if the accepted solution is too slow or too large for it, or could not be tried.
    std::optional<Problem> warning;
};

/// Searches for the heaviest input that the package's validator accepts, and runs the accepted solution on it. Nothing
/// if that input is no heavier than a generated test may be.
std::optional<HeaviestInput> tryHeaviestInput(const Judge& judge, const TestPlan& plan, std::uint64_t seed,
                                              BuildOptions options);

} // namespace tiltbox
