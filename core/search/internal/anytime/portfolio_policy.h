// What a puzzle decides about the searches that run beside its exact one: which they are, and how much time they get.
#pragma once

#include "search/internal/anytime/portfolio.h"
#include <span>

namespace tiltbox {

class PortfolioPolicy {
public:
    static constexpr std::uint64_t kMillisecond = SearchRun::kWorkOfMillisecond;

    /// How the exact search stands. Its work is scaled to the portfolio's.
    struct Progress {
        const Incumbent& incumbent;
        Demand demand;
        std::uint64_t work;
        /// Its work when the bound last rose.
        std::uint64_t workAtBound;
        std::span<const std::uint64_t> layers;
    };

    virtual ~PortfolioPolicy() = default;

    virtual std::vector<Portfolio::Member> members(Incumbent& incumbent, SearchRun& run) const = 0;
    /// On one thread: how much work the portfolio may do for each unit of the exact search's.
    virtual double share(const Progress& progress) const = 0;
    /// The exact search's work before the portfolio starts. Most boards are proved by then.
    virtual std::uint64_t headStart() const { return 2 * kMillisecond; }
    /// As for `Incumbent`.
    virtual std::optional<int> parity() const { return std::nullopt; }
};

} // namespace tiltbox
