#include "puzzle/internal/box_errand.h"

#include "puzzle/internal/played_path.h"

namespace tiltbox {

Path pathThatMovesBox(const Board& board, const State& state, Position from, Position to,
                      const CancelCheck& cancelled) {
    const Board now = withState(board, state);
    Board errand = now;
    for (const Position at : now.area().positions())
        errand.set(at,
                   now.at(at).has(Piece::Box) && at != from ? Cell(Piece::Wall) : now.at(at).without(Piece::Target));
    if (errand.at(to).isWall())
        return {};
    errand.set(to, errand.at(to).with(Piece::Target));
    return PlayedPath(now, solve(errand, {.cancelled = cancelled}).path).moves();
}

} // namespace tiltbox
