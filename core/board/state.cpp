#include "board/state.h"

#include <algorithm>

namespace tiltbox {

State stateOf(const Board& board) {
    State state;
    for (int index = 0; index < board.cellCount(); ++index)
        if (const std::optional<Piece> top = board.cells()[index].top(); top && isMover(*top))
            state.push_back({*top, board.positionOf(index)});
    std::ranges::sort(state);
    return state;
}

Board withState(const Board& board, const State& state) {
    Board result = board;
    for (const Token& token : stateOf(board))
        result.set(token.at, result.at(token.at).without(token.piece));
    for (const Token& token : state)
        result.set(token.at, result.at(token.at).with(token.piece));
    return result;
}

} // namespace tiltbox
