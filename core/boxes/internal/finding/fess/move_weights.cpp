#include "boxes/internal/finding/fess/move_weights.h"

namespace tiltbox::boxes {
namespace {

using Candidate = MoveRanking::Candidate;

/// Keeps the move of the least rank that it is shown.
template <typename Rank>
struct Advisor {
    void consider(const Candidate& candidate, const Rank& itsRank) {
        if (!pick || itsRank < rank) {
            pick = &candidate;
            rank = itsRank;
        }
    }
    const Candidate* pick = nullptr;
    Rank rank{};
};

std::vector<const Candidate*> advisedMoves(std::span<const Candidate> candidates, bool byScore, int bestScore) {
    std::array<Advisor<std::array<int, 6>>, 8> advisors;
    // While no box can be packed, this one clears the way to the targets: it takes the nearest box as far off as it
    // can.
    Advisor<std::pair<int, int>> opener;
    for (const Candidate& candidate : candidates) {
        const MoveRanking::Change& change = candidate.change;
        if (change.unpacked > 0)
            continue;
        const std::array rank{change.unpacked,
                              change.parts,
                              change.shutWays,
                              change.outOfPlan,
                              byScore ? 0 : change.conflicts,
                              byScore ? -candidate.score : -change.distance};
        const std::array improves{change.unpacked < 0,
                                  change.parts < 0,
                                  change.shutWays < 0,
                                  change.outOfPlan < 0,
                                  change.conflicts < 0,
                                  change.faults < 0,
                                  candidate.signs.opensFloor != 0,
                                  byScore && candidate.score == bestScore};
        for (std::size_t feature = 0; feature < advisors.size(); ++feature)
            if (improves[feature])
                advisors[feature].consider(candidate, rank);
        if (change.parts <= 0 && change.shutWays <= 0 && change.distance > 0)
            opener.consider(candidate, {candidate.distanceBefore, -change.distance});
    }
    std::vector picks{advisors.front().pick ? nullptr : opener.pick};
    for (const auto& advisor : advisors)
        picks.push_back(advisor.pick);
    return picks;
}

/// A move weighs as much as it scores less than the best, up to about `widestGap`.
int weightOfGap(int gap, int widestGap) {
    return std::min(gap, widestGap + (gap - widestGap) / 7);
}

} // namespace

void weighMoves(std::span<const Candidate> candidates, Weighing weighing, std::pmr::vector<WeighedMove>& weighed) {
    if (candidates.empty())
        return;
    const int best = std::ranges::max_element(candidates, {}, &Candidate::score)->score;
    std::vector<const Candidate*> advised;
    if (hasAdvisors(weighing))
        advised = advisedMoves(candidates, weighing == Weighing::AdvisedByScore, best);

    const auto weightOf = [&](const Candidate& candidate) {
        const int gap = best - candidate.score;
        switch (weighing) {
        case Weighing::Broad: return weightOfGap(gap, 100) + (candidate.change.isProgress() ? 0 : 200);
        case Weighing::Deep: return weightOfGap(gap, 1000) + (candidate.change.isProgress() ? 0 : 30);
        default: return std::ranges::count(advised, &candidate) > 0 ? 0 : 300 + gap / 8;
        }
    };
    for (const Candidate& candidate : candidates)
        weighed.emplace_back(weightOf(candidate), candidate.move);
}

} // namespace tiltbox::boxes
