#include "reference/crowded_boards.h"

#include "design/random_board.h"

#include <algorithm>

namespace tiltbox::reference {

Board crowdedBoard(Random& random, int side, int reds, int blues) {
    std::vector pieces(reds, Piece::Red);
    pieces.insert(pieces.end(), blues, Piece::Blue);
    pieces.insert(pieces.end(), 2, Piece::Hole);
    for (;;) {
        Board board = randomBoard(random, PuzzleKind::Marbles, side, side, 15, pieces);
        const auto floor = board.region(board.find(Piece::Hole).front(), [](Cell cell) { return !cell.isWall(); });
        if (std::ranges::count_if(floor, [&](Position at) { return board.at(at).isOccupied(); }) == std::ssize(pieces))
            return board;
    }
}

} // namespace tiltbox::reference
