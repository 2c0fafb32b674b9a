// How far a red is from a hole, if the other marbles are always just where it needs them to stop behind.
#pragma once

#include "marbles/internal/marble_reach.h"

namespace tiltbox::marbles {

/// By `Marble`. A blue's is 0, so that a state's marbles can be looked up with no branch.
using HoleDistances = std::pmr::vector<int>;
inline constexpr int kNeverDrops = 1 << 28;

struct TiltCost {
    int eachTilt = 1;
    /// For stopping behind other marbles at all, and for each of them.
    int stoppingShort = 0;
    int eachMarbleAhead = 0;
};

/// For a state of at most `marbleCount` marbles.
HoleDistances measureHoleDistances(const Board& board, const Slides& slides, const MarbleReach& reach, int marbleCount,
                                   TiltCost costs, SearchRun& run);

/// A lower bound on the tilts that a state needs: the most that any one of its reds does.
class TiltBound {
public:
    TiltBound(const Board& board, SearchRun& run, bool mayDropBlues = false);

    /// `kNeverDrops` if the state is lost.
    int of(std::span<const Marble> marbles) const {
        const HoleDistances& distances = distancesAmong(marbles.size());
        int most = 0;
        for (const Marble marble : marbles)
            most = std::max(most, distances[marble]);
        return most;
    }
    const HoleDistances& distancesAmong(std::size_t marbleCount) const {
        return m_tables[std::min(marbleCount - std::min(marbleCount, m_fewestMarbles), m_tables.size() - 1)];
    }

private:
    /// The blues and one red.
    std::size_t m_fewestMarbles;
    /// Fewer marbles make shorter queues. So there is a table for each of the lowest counts, and a last for all others.
    std::vector<HoleDistances> m_tables;
};

} // namespace tiltbox::marbles
