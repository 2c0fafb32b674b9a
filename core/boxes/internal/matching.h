// The cheapest way to give each box an end of its own (the Hungarian method). After one push only one row of
// costs differs, and a single augmenting path mends the matching.
#pragma once

#include "boxes/internal/push_distances.h"

namespace tiltbox::boxes {

class Matching {
public:
    static constexpr int kImpossible = 1 << 28;

    Matching(std::size_t size, SearchRun& run);

    /// `row` holds a distance for each end, and must outlive the matching.
    void setRow(std::size_t box, const std::uint16_t* row) { m_rows[box] = row; }
    int solve();
    /// The cost if one box had another row. The solved matching stays as it is.
    int costWith(std::size_t box, const std::uint16_t* row);

private:
    static constexpr int kFree = -1;

    struct Assignment {
        std::vector<int> boxPrices;
        std::vector<int> endPrices;
        std::vector<int> boxOfEnd;
    };

    /// Matches one more box; gives what that adds to the sum of the prices.
    int augment(Assignment& assignment, int box);

    SearchRun& m_run;
    int m_size;
    std::vector<const std::uint16_t*> m_rows;
    Assignment m_solved;
    Assignment m_trial;
    int m_cost = 0;
    std::vector<int> m_distances;
    std::vector<int> m_previousEnds;
    std::vector<int> m_ends;
};

} // namespace tiltbox::boxes
