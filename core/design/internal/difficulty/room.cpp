#include "design/internal/difficulty/room.h"

#include "board/transform.h"
#include "design/internal/cells_in_play.h"

#include <algorithm>

namespace tiltbox {
namespace {

Position twinOf(const Board& board, Position at, RoomSymmetry symmetry) {
    return {symmetry == RoomSymmetry::Turn ? board.rows() - 1 - at.row : at.row,
            symmetry == RoomSymmetry::None ? at.column : board.columns() - 1 - at.column};
}

int wallsIn(const Board& board, const Area& area) {
    int walls = 0;
    for (int row = area.top; row <= area.bottom(); ++row)
        for (int column = area.left; column <= area.right(); ++column)
            walls += board.at({row, column}).isWall() ? 1 : 0;
    return walls;
}

bool isNotch(const Board& room, Position at) {
    return !room.at(at).isWall() && !room.at(at).has(Piece::Target) && openSidesOf(room, at) <= 1;
}

/// One of several, with no other beside it or two cells along.
bool isLoneTarget(const Board& room, Position at) {
    return room.at(at).has(Piece::Target) && room.count(Piece::Target) > 1 &&
           std::ranges::none_of(kDirections, [&](Direction side) {
               const Position next = at.neighbour(side);
               return room.at(next).has(Piece::Target) || room.at(next.neighbour(side)).has(Piece::Target);
           });
}

/// Of two boards of one size: whether they have the same room, or differ in no more than a tenth of their cells.
bool differLittle(const Board& first, const Board& second) {
    int walls = 0;
    int cells = 0;
    for (int index = 0; index < first.cellCount(); ++index) {
        walls += first.cells()[index].isWall() != second.cells()[index].isWall() ? 1 : 0;
        cells += first.cells()[index] != second.cells()[index] ? 1 : 0;
    }
    return walls == 0 || 10 * cells <= first.cellCount();
}

} // namespace

bool hasFloorInOnePiece(const Board& board) {
    const auto isOpen = [](Cell cell) { return !cell.isWall(); };
    const auto first = std::ranges::find_if(board.cells(), isOpen);
    return first != board.cells().end() &&
           std::ssize(board.region(board.positionOf(static_cast<int>(first - board.cells().begin())), isOpen)) ==
               board.openCellCount();
}

Board carvedRoom(Random& random, PuzzleKind kind, int rows, int columns, int floorCells, RoomSymmetry symmetry) {
    Board room(kind, rows, columns);
    for (const Position at : room.area().positions())
        room.set(at, Cell(Piece::Wall));
    const Area inside = room.area().grown(-1);
    floorCells = std::min(floorCells, inside.rows * inside.columns);
    // Small chambers and passages, each of which joins those before it.
    while (room.openCellCount() < floorCells) {
        const Position corner = random.cellIn(inside);
        const int tall = random.between(1, 3);
        Board larger = room;
        for (const Position at : Area{corner.row, corner.column, tall, random.between(tall == 1 ? 2 : 1, 3)}
                                     .intersected(inside)
                                     .positions())
            for (const Position each : {at, twinOf(room, at, symmetry)})
                larger.set(each, Cell());
        if (hasFloorInOnePiece(larger))
            room = std::move(larger);
    }
    return room;
}

bool toggleWallAndTwin(Board& board, Position at, RoomSymmetry symmetry) {
    const Position twin = twinOf(board, at, symmetry);
    if (board.at(at).isOccupied() || board.at(twin).isOccupied())
        return false;
    const Cell toggled = board.at(at).isWall() ? Cell() : Cell(Piece::Wall);
    board.set(at, toggled);
    board.set(twin, toggled);
    return true;
}

int blemishesOf(const Board& room) {
    constexpr int kPillarsAllowed = 2;
    int blemishes = 0;
    int pillars = 0;
    int corners = 0;
    for (const Position at : room.area().positions()) {
        const auto [row, column] = at;
        const int wallsInSquare = wallsIn(room, {row, column, 2, 2});
        const bool isWideOpen = wallsIn(room, {row, column, 3, 4}) == 0 || wallsIn(room, {row, column, 4, 3}) == 0;
        const bool touchesByCorner =
            wallsInSquare == 2 && room.at(at).isWall() == room.at({row + 1, column + 1}).isWall();
        blemishes += static_cast<int>(std::ranges::count(
            std::array{isWideOpen, touchesByCorner, isNotch(room, at), isLoneTarget(room, at)}, true));
        pillars += room.at(at).isWall() && wallsIn(room, Area::around(at).grown(1)) == 1 ? 1 : 0;
        corners += wallsInSquare % 2;
    }
    const int cornersAllowed = 6 + room.openCellCount() / 2;
    return blemishes + std::max(0, pillars - kPillarsAllowed) + std::max(0, corners - cornersAllowed + 1) / 2;
}

Board withThinOutline(const Board& room) {
    Board thin = room;
    for (const Position at : room.area().positions())
        if (wallsIn(room, Area::around(at).grown(1)) == 9)
            thin.set(at, Cell());
    // What is deep inside a thick wall would be a pocket.
    const Board opened = thin;
    for (const Position at : room.area().positions())
        if (room.at(at).isWall() && !opened.at(at).isWall() &&
            std::ranges::none_of(opened.region(at, &Cell::isFloor),
                                 [&room](Position each) { return room.area().isOnRim(each); }))
            thin.set(at, Cell(Piece::Wall));
    return thin;
}

bool areAlike(const Board& first, const Board& second) {
    Board turned = second;
    for (int turn = 0; turn < 8; ++turn) {
        if (turned.area() == first.area() && differLittle(first, turned))
            return true;
        turned = turn == 3 ? mirroredLeftRight(turned) : rotatedClockwise(turned);
    }
    return false;
}

} // namespace tiltbox
