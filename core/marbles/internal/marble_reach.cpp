#include "marbles/internal/marble_reach.h"

#include <bit>

namespace tiltbox::marbles {

MarbleReach::MarbleReach(const Board& board, const Slides& slides, SearchRun& run, bool mayDropBlues)
    : m_board(board), m_slides(slides), m_marbles(marblesOf(board)), m_onCell(&run), m_atStop(&run), m_pending(&run) {
    if (!isTracked()) {
        m_tilts = kAllTilts;
        return;
    }
    m_onCell.resize(board.cellCount());
    m_atStop.resize(board.cellCount());
    for (std::size_t index = 0; index < m_marbles.size(); ++index) {
        add(cellOf(m_marbles[index]), Set{1} << index);
        m_blues |= isBlue(m_marbles[index]) && !mayDropBlues ? Set{1} << index : 0;
    }
    for (; !m_pending.empty(); m_pending.pop_front()) {
        for (const Direction direction : kDirections)
            roll(m_pending.front(), direction);
        run.spend(4);
    }
}

void MarbleReach::add(int cell, Set marbles) {
    if ((marbles & ~m_onCell[cell]) != 0)
        m_pending.push_back(cell);
    m_onCell[cell] |= marbles;
}

void MarbleReach::roll(int cell, Direction direction) {
    const int stop = m_slides.stop(cell, direction);
    Set& survivors = m_survivors[indexOf(direction)];
    survivors |= m_slides.isHole(stop) ? 0 : m_onCell[cell];
    if (!mightTilt(direction) && (m_blues & ~survivors) == 0) {
        m_tilts |= bitOf(direction);
        for (int other = 0; other < m_board.cellCount(); ++other)
            if (m_onCell[other] != 0)
                m_pending.push_back(other);
    }

    Set& queued = m_atStop[stop][indexOf(direction)];
    if (!mightTilt(direction) || m_slides.isHole(stop) || (m_onCell[cell] & ~queued) == 0)
        return;
    queued |= m_onCell[cell];
    std::optional<int> place = stop;
    for (int left = std::popcount(queued); left > 0 && place; --left, place = m_slides.behind(*place, direction))
        add(*place, queued);
}

int MarbleReach::longestQueue(int stop, Direction direction) const {
    return isTracked() ? std::popcount(m_atStop[stop][indexOf(direction)]) : static_cast<int>(m_marbles.size());
}

std::vector<Marble> MarbleReach::bluesThatForbidATilt() const {
    Set alwaysSurvive = ~Set{0};
    for (const Set survivors : m_survivors)
        alwaysSurvive &= survivors;
    std::vector<Marble> blues;
    for (Set rest = m_blues & ~alwaysSurvive; rest != 0; rest &= rest - 1)
        blues.push_back(m_marbles[std::countr_zero(rest)]);
    return blues;
}

} // namespace tiltbox::marbles
