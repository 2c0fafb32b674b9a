#include "design/random_board.h"

#include "puzzle/puzzle.h"

namespace tiltbox {

Area freeAreaOf(PuzzleKind kind, int rows, int columns) {
    const Board blank = puzzleOf(kind).blankBoard(rows, columns);
    return blank.area().grown(blank.at({0, 0}).isWall() ? -1 : 0);
}

Board randomBoard(Random& random, PuzzleKind kind, int rows, int columns, int wallPercent,
                  std::span<const Piece> pieces) {
    Board board = puzzleOf(kind).blankBoard(rows, columns);
    std::vector<Position> cells = freeAreaOf(kind, rows, columns).positions();
    for (const Position at : cells)
        if (random.percent(wallPercent))
            board.set(at, Cell(Piece::Wall));
    for (const Piece piece : pieces) {
        std::swap(cells.at(random.below(static_cast<int>(cells.size()))), cells.back());
        board.set(cells.back(), Cell(piece));
        cells.pop_back();
    }
    return board;
}

Board randomClassicBoard(Random& random, PuzzleKind kind, int rows, int columns, int wallPercent) {
    return randomBoard(random, kind, rows, columns, wallPercent, puzzleOf(kind).classicPieces());
}

} // namespace tiltbox
