// Boards aimed at the mistakes that people really make.
#pragma once

#include "board/random.h"
#include "judge/judge.h"

namespace tiltbox {

struct TrapInput {
    /// A short English name for what it tests, fit for a file name.
    std::string name;
    /// One judge input, which meets all of the judge's constraints.
    std::vector<Board> boards;
};

/// An endless series of inputs that goes round every kind of trap, the small ones first. It depends only on the seed.
class TrapSeries {
public:
    TrapSeries(const Judge& judge, std::uint64_t seed) : m_judge(judge), m_random(seed) {}
    /// After a cancel its inputs have no boards.
    TrapSeries(const Judge& judge, std::uint64_t seed, CancelCheck cancelled)
        : m_judge(judge), m_random(seed), m_cancelled(std::move(cancelled)) {}

    /// How many inputs it takes to go round once.
    int kindCount() const;
    /// A kind that has no board within the judge's limits is passed over. Throws `ProblemError` if no board at all
    /// fits.
    TrapInput next();

private:
    const Judge& m_judge;
    Random m_random;
    int m_count = 0;
    std::vector<bool> m_isGivenUp;
    CancelCheck m_cancelled;
};

} // namespace tiltbox
