#include "learn/internal/plain_maze.h"

#include "messages/internal/wording.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::learn {

bool isPlainMaze(const Board& board) {
    return board.count(Piece::Player) == 1 && board.count(Piece::Target) == 1 && board.count(Piece::Box) == 0;
}

bool isSearchable(const Board& board) {
    return puzzleOf(board).lacks(board).empty() || isPlainMaze(board);
}

Piece goalPieceOf(const Board& board) {
    return isPlainMaze(board) ? Piece::Player : puzzleOf(board).movers().front();
}

bool isGoal(const Board& board, const State& state) {
    const bool isPlayerAlone = state.size() == 1 && state.front().piece == Piece::Player;
    return isPlayerAlone ? board.at(state.front().at).has(Piece::Target) : puzzleOf(board).isWon(board, state);
}

QString describeCost(const Board& board, Cost cost) {
    return isPlainMaze(board) ? describeMoves(cost.moves) : describe(board.kind(), cost);
}

} // namespace tiltbox::learn
