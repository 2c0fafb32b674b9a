#include "judge/internal/sweep.h"

#include "design/internal/annealer.h"
#include "design/random_board.h"
#include "puzzle/puzzle.h"

namespace tiltbox {
namespace {

constexpr int kMostWallPercent = 35;

bool hasRoom(const Judge& judge, int rows, int columns) {
    const Area free = freeAreaOf(judge.puzzle, rows, columns);
    return std::min(rows, columns) >= judge.minSide && std::max(rows, columns) <= judge.maxSide &&
           free.rows * free.columns >= 3;
}

} // namespace

std::optional<Board> boardOfLength(const Judge& judge, int rows, int columns, int length, Random& random) {
    if (!hasRoom(judge, rows, columns))
        return std::nullopt;
    const auto anyBoard = [&] {
        return randomClassicBoard(random, judge.puzzle, rows, columns, random.between(0, kMostWallPercent));
    };
    Board board = anyBoard();
    if (length == 0) {
        constexpr int kMostTries = 30;
        for (int tries = 0; tries < kMostTries && solve(board).isSolved(); ++tries)
            board = anyBoard();
    } else {
        Annealer annealer(board, {freeAreaOf(judge.puzzle, rows, columns), length}, Random(random.next()), {});
        for (int step = 0; step < 40 * length && annealer.design().cost.value_or(Cost()).depth != length; ++step)
            annealer.step(Annealer::kUnit / 2);
        board = annealer.design().board;
    }
    return violationsOf(judge, board).empty() ? std::optional(board) : std::nullopt;
}

Sweep::Sweep(const Judge& judge, std::uint64_t seed) : m_judge(judge), m_random(seed, 1) {
    const int largest = std::min(judge.maxSide, kMaxSide);
    for (int rows = 1; rows <= largest; ++rows)
        for (int columns = 1; columns <= largest; ++columns)
            if (hasRoom(judge, rows, columns))
                m_sizes.emplace_back(rows, columns);
    for (int index = sizeCount() - 1; index > 0; --index)
        std::swap(m_sizes[index], m_sizes[m_random.below(index + 1)]);
}

std::vector<Board> Sweep::next() {
    // From no solution to two past the limit.
    constexpr int kLongestWithNoLimit = 14;
    const int lengthCount = std::min(m_judge.depthLimit, kLongestWithNoLimit) + 3;
    // A maze has a state for each pair of cells. An input gets about as many as half of one of the largest.
    const std::int64_t largest = std::int64_t{m_judge.maxSide} * m_judge.maxSide;
    std::int64_t room = m_judge.takesManyBoards() ? largest * largest / 2 : 1;
    std::vector<Board> boards;
    for (int tries = 0; tries < sizeCount() && room > 0; ++tries, ++m_count) {
        const int place = m_count % sizeCount();
        const auto [rows, columns] = m_sizes[place];
        if (std::optional<Board> board =
                boardOfLength(m_judge, rows, columns, (m_count / sizeCount() + place) % lengthCount, m_random)) {
            room -= std::int64_t{board->cellCount()} * board->cellCount();
            boards.push_back(std::move(*board));
        }
    }
    return boards;
}

} // namespace tiltbox
