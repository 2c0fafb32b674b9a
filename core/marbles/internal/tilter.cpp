#include "marbles/internal/tilter.h"

#include "board/state.h"

#include <algorithm>

namespace tiltbox::marbles {
namespace {

constexpr std::size_t kVectorWidth = 8;

/// `marbles` can be read `kVectorWidth` places past its `count`.
void sortInto(const Marble* marbles, std::size_t count, Marble* sorted) {
    constexpr std::size_t kMostToCount = 96;
    if (count > kMostToCount) {
        std::sort(sorted, std::copy_n(marbles, count, sorted));
        return;
    }
    // Counting the lesser ones has no branch to mispredict, and is done several at a time.
    for (std::size_t first = 0; first < count; first += kVectorWidth) {
        std::array<std::int32_t, kVectorWidth> ranks{};
        for (const Marble other : std::span(marbles, count))
            for (std::size_t lane = 0; lane < kVectorWidth; ++lane)
                ranks[lane] +=
                    static_cast<std::int32_t>(other) < static_cast<std::int32_t>(marbles[first + lane]) ? 1 : 0;
        for (std::size_t lane = 0; lane < std::min(kVectorWidth, count - first); ++lane)
            sorted[ranks[lane]] = marbles[first + lane];
    }
}

} // namespace

std::vector<Marble> marblesOf(const Board& board) {
    std::vector<Marble> marbles;
    for (const Token& token : stateOf(board))
        marbles.push_back(redAt(board.indexOf(token.at)) + (token.piece == Piece::Blue ? 1 : 0));
    std::ranges::sort(marbles);
    return marbles;
}

Tilter::Tilter(const Board& board, std::pmr::memory_resource* memory)
    : m_slides(board, memory),
      m_queued(board.cellCount(), memory),
      m_rolled(board.count(Piece::Red) + board.count(Piece::Blue) + kVectorWidth) {}

std::optional<std::size_t> Tilter::tilt(std::span<const Marble> from, Direction direction, Marble* to) {
    const int stride = m_slides.stride(direction);
    std::size_t count = 0;
    bool hasLostBlue = false;
    for (std::size_t turn = 0; turn < from.size(); ++turn) {
        const Marble marble = from[stride < 0 ? turn : from.size() - 1 - turn];
        const int stop = m_slides.stop(cellOf(marble), direction);
        if (m_slides.isHole(stop))
            hasLostBlue |= isBlue(marble);
        else
            m_rolled[count++] = redAt(stop - stride * m_queued[stop]++) + marble % 2;
    }
    for (const Marble marble : from)
        m_queued[m_slides.stop(cellOf(marble), direction)] = 0;
    if (hasLostBlue)
        return std::nullopt;

    // Along a row no marble passes another, so the order stays.
    if (direction == Direction::Left)
        std::copy_n(m_rolled.data(), count, to);
    else if (direction == Direction::Right)
        std::reverse_copy(m_rolled.data(), m_rolled.data() + count, to);
    else
        sortInto(m_rolled.data(), count, to);
    return count;
}

} // namespace tiltbox::marbles
