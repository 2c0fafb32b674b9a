#include "design/internal/difficulty/aim.h"

#include "board/internal/per_puzzle.h"
#include "design/random_board.h"
#include "puzzle/internal/facts.h"

namespace tiltbox {
namespace {

int gradeNumberOf(int tenths) {
    return static_cast<int>(Rating{tenths}.grade());
}

/// About square, and a little larger for each grade, unless the order has its own size.
void chooseSize(Aim& aim, const GradedOrder& order, int shortestSide, int extraColumns, Random& random) {
    const int grade = gradeNumberOf(aim.tenths);
    aim.rows = order.rows > 0 ? order.rows : shortestSide + (grade + random.between(0, 2)) / 2;
    aim.columns = order.columns > 0 ? order.columns : shortestSide + (grade + random.between(1, 2)) / 2 + extraColumns;
}

int cellsInsideBorder(const Aim& aim) {
    return (aim.rows - 2) * (aim.columns - 2);
}

Aim marbleAim(const GradedOrder& order, int tenths, Random& random) {
    Aim aim{.tenths = tenths, .longestDepth = 1 + tenths * 3 / 10, .spareFloorPercent = 25};
    aim.pieces = order.pieces.empty() ? piecesOf(order.puzzle, std::array{1, 1, 1}) : order.pieces;
    chooseSize(aim, order, 7, gradeNumberOf(tenths) / 2, random);
    aim.floorCells = cellsInsideBorder(aim) * 4 / 5;
    return aim;
}

Aim boxAim(const GradedOrder& order, int tenths, Random& random) {
    const int grade = gradeNumberOf(tenths);
    const int boxes = tenths < 45 ? 2 : (tenths < 66 ? 3 : random.between(3, 4));
    Aim aim{.tenths = tenths, .spareFloorPercent = 8, .isRoom = true};
    aim.pieces = order.pieces.empty() ? piecesOf(order.puzzle, std::array{boxes}) : order.pieces;
    // One box has nothing to get in its way, so it needs a larger room and a longer way through it.
    const bool hasOneBox = std::ranges::count(aim.pieces, Piece::Box) == 1;
    aim.longestDepth = 1 + tenths * (hasOneBox ? 9 : 4) / 10;
    chooseSize(aim, order, hasOneBox ? 9 + grade : 7, 0, random);
    const int wantedFloor = hasOneBox ? 24 + 16 * grade : 8 + 2 * static_cast<int>(aim.pieces.size()) + 2 * grade;
    aim.floorCells = std::min(cellsInsideBorder(aim) * 3 / 4, wantedFloor);
    return aim;
}

} // namespace

Aim aimOf(const GradedOrder& order, int index, Random& random) {
    constexpr int kEasiest = 16;
    constexpr int kHardest = 74;
    const int tenths = order.grade ? Rating::startOf(*order.grade) + random.between(5, Rating::kGradeWidth - 5)
                                   : kEasiest + (kHardest - kEasiest) * index / std::max(1, order.count - 1);
    Aim aim = PerPuzzle(marbleAim, boxAim)[order.puzzle](order, tenths, random);
    aim.floorCells = std::max(aim.floorCells, static_cast<int>(aim.pieces.size()) + 2);
    // The twin of a used cell cannot be walled up either.
    aim.spareFloorPercent += order.symmetry == RoomSymmetry::None ? 0 : 10;
    return aim;
}

} // namespace tiltbox
