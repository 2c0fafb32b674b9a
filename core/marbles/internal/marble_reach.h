// Where each marble might ever be, worked out with no search over states. It errs on the side of "might".
//
// A marble that might be in a lane might stop on any of its last n cells, where n marbles might be in that lane. A tilt
// might be made once each blue might be somewhere that it survives it. These rules are applied until nothing changes.
#pragma once

#include "marbles/internal/tilter.h"
#include "search/internal/search_run.h"
#include <deque>

namespace tiltbox::marbles {

class MarbleReach {
public:
    /// With `mayDropBlues` the blues only stand in the way, and forbid no tilt.
    MarbleReach(const Board& board, const Slides& slides, SearchRun& run, bool mayDropBlues = false);

    bool mightTilt(Direction direction) const { return (m_tilts & bitOf(direction)) != 0; }
    /// The most marbles that might queue up at this stop.
    int longestQueue(int stop, Direction direction) const;
    /// The blues that some tilt drops wherever they are.
    std::vector<Marble> bluesThatForbidATilt() const;

private:
    /// A bit for each marble of the start. With more marbles than bits, any of them might be anywhere.
    using Set = std::uint64_t;

    bool isTracked() const { return m_marbles.size() <= std::numeric_limits<Set>::digits; }
    void add(int cell, Set marbles);
    void roll(int cell, Direction direction);

    const Board& m_board;
    const Slides& m_slides;
    std::vector<Marble> m_marbles;
    Set m_blues = 0;
    Tilts m_tilts = 0;
    std::array<Set, 4> m_survivors{};
    std::pmr::vector<Set> m_onCell;
    std::pmr::vector<std::array<Set, 4>> m_atStop;
    /// Cells whose set has grown.
    std::pmr::deque<int> m_pending;
};

} // namespace tiltbox::marbles
