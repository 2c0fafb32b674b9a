#include "boxes/internal/pulling.h"

#include "board/painting.h"
#include <algorithm>

namespace tiltbox::boxes {

void scatterByPulling(Board& board, Random& random) {
    constexpr int kTriesForEachBox = 12;
    const auto isFree = [](Cell cell) { return !cell.isWall() && !cell.has(Piece::Box); };
    for (const Position box : board.find(Piece::Box))
        erase(board, box);
    const std::vector<Position> targets = board.find(Piece::Target);
    for (const Position target : targets)
        paint(board, target, Piece::Box);

    Position player = board.find(Piece::Player).front();
    for (std::size_t tries = 0; tries < kTriesForEachBox * targets.size(); ++tries) {
        Position box = random.pick(board.find(Piece::Box));
        const Direction way = random.pick(kDirections);
        if (std::ranges::count(board.region(player, isFree), box.neighbour(way)) == 0)
            continue;
        for (int pulls = random.between(1, 3); pulls > 0 && isFree(board.at(box.neighbour(way).neighbour(way)));
             --pulls) {
            movePiece(board, player, box.neighbour(way).neighbour(way));
            movePiece(board, box, box.neighbour(way));
            box = box.neighbour(way);
            player = box.neighbour(way);
        }
    }
}

} // namespace tiltbox::boxes
