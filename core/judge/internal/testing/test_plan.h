// Which inputs a problem is tested on.
#pragma once

#include "judge/traps.h"

namespace tiltbox {

inline constexpr int kUsualTestCount = 30;

struct TestSpec {
    /// How many inputs to make. With no number there are `kUsualTestCount`, or more if the mistakes need more.
    std::optional<int> count;
    std::uint64_t seed = 1;
    /// The setter's own, which come on top of those. They must be valid input.
    std::vector<Board> samples;
    std::vector<TrapInput> ownTests;
};

struct TestPlan {
    /// All different, the samples first.
    std::vector<TrapInput> inputs;
    std::size_t sampleCount = 0;

    /// The most boards that an input may have, as the statement and the validator say: a round number.
    int maxBoards() const;
};

/// How many of so many inputs are samples, where the setter chooses none.
std::size_t usualSampleCount(const Judge& judge, std::size_t inputCount);

/// The samples, of which one has a solution; then boards that fail the known mistakes, then traps and heavy boards, and
/// last the setter's tests. Throws `ProblemError` if no board with a solution can be found.
TestPlan planTests(const Judge& judge, const TestSpec& spec, const CancelCheck& cancelled);

} // namespace tiltbox
