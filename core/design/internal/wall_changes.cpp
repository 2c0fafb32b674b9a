#include "design/internal/wall_changes.h"

#include "board/painting.h"
#include "puzzle/puzzle.h"

#include <algorithm>

namespace tiltbox {
namespace {

Position cellNear(Position at, const Area& area, Random& random) {
    const int rowShift = random.between(-1, 1);
    return area.clamped(at + Position{rowShift, random.between(-1, 1)});
}

/// A cell and one of the eight around it.
bool togglePair(Board& board, Position at, const Area& area, Random& random) {
    const Position near = cellNear(at, area, random);
    return near != at && toggleWall(board, at) && toggleWall(board, near);
}

bool swapCells(Board& board, Position first, Position second) {
    const Cell held = board.at(first);
    board.set(first, board.at(second));
    board.set(second, held);
    return board.at(first) != held;
}

/// The rows of an area or its columns, so that one change serves for both.
struct LinesOfArea {
    Area area;
    bool areRows;

    int count() const { return areRows ? area.rows : area.columns; }
    int length() const { return areRows ? area.columns : area.rows; }
    Position cell(int line, int along) const {
        return area.topLeft() + (areRows ? Position{line, along} : Position{along, line});
    }
};

/// Swaps a stretch of a line with that of the next line.
bool swapStretch(Board& board, const LinesOfArea& lines, int line, int first, int last) {
    bool hasChanged = false;
    for (int along = first; along <= last; ++along)
        hasChanged |= swapCells(board, lines.cell(line, along), lines.cell(line + 1, along));
    return hasChanged;
}

bool moveLine(Board& board, const LinesOfArea& lines, int from, int to) {
    for (int line = from; line != to; line += to > from ? 1 : -1)
        swapStretch(board, lines, to > from ? line : line - 1, 0, lines.length() - 1);
    return from != to;
}

bool changeLines(Board& board, const LinesOfArea& lines, Random& random) {
    const int line = random.below(lines.count());
    const int first = random.below(lines.length());
    const int second = random.below(lines.length());
    const int choice = random.below(100);
    if (choice < 35)
        return swapCells(board, lines.cell(line, first), lines.cell(line, second));
    if (choice < 75)
        return line > 0 && swapStretch(board, lines, line - 1, std::min(first, second), std::max(first, second));
    return moveLine(board, lines, line, random.below(lines.count()));
}

bool moveGoal(Board& board, const Area& area, Random& random) {
    const auto goal = std::ranges::find_if(board.cells(), &Cell::isOccupied);
    const Position from = board.positionOf(static_cast<int>(goal - board.cells().begin()));
    const Position to = random.percent(50) ? cellNear(from, area, random) : random.cellIn(area);
    // A hole ends lanes as a wall does, so a wall may take its place.
    if (to != from)
        board.set(to, random.percent(50) ? Cell(Piece::Wall) : Cell());
    return swapCells(board, from, to);
}

} // namespace

bool toggleWall(Board& board, Position at) {
    const Cell cell = board.at(at);
    if (!cell.isOccupied())
        board.set(at, cell.isWall() ? Cell() : Cell(Piece::Wall));
    return !cell.isOccupied();
}

bool changeAtRandom(Board& board, const Area& area, bool keepsPieces, Random& random) {
    const Position at = random.cellIn(area);
    const int choice = random.below(keepsPieces ? 75 : 100);
    if (choice < 45)
        return toggleWall(board, at);
    if (choice < 75)
        return togglePair(board, at, area, random);
    std::vector<Position> pieces = board.find(random.pick(puzzleOf(board).classicPieces()));
    std::erase_if(pieces, [&area](Position piece) { return !area.contains(piece); });
    if (pieces.empty() || board.at(at).isOccupied())
        return false;
    board.set(at, Cell());
    return movePiece(board, random.pick(pieces), at);
}

bool reshape(Board& board, const Area& area, Random& random) {
    const Position at = random.cellIn(area);
    const int choice = random.below(100);
    if (choice < 15)
        return toggleWall(board, at);
    if (choice < 35)
        return togglePair(board, at, area, random);
    if (choice < 45)
        return togglePair(board, at, area, random) && toggleWall(board, cellNear(at, area, random));
    if (choice < 57)
        return swapCells(board, at, cellNear(at, area, random));
    if (choice < 68)
        return moveGoal(board, area, random);
    return changeLines(board, {area, random.percent(50)}, random);
}

} // namespace tiltbox
