#include "board/painting.h"

#include "board/internal/players.h"

namespace tiltbox {

void paint(Board& board, Position at, Piece piece) {
    if (!board.contains(at) || (piece == Piece::Wall && board.at(at).isOccupied()))
        return;
    if (piece == Piece::Player)
        removePlayers(board);
    board.set(at, board.at(at).with(piece));
}

void erase(Board& board, Position at) {
    if (const std::optional<Piece> top = board.at(at).top())
        board.set(at, board.at(at).without(*top));
}

bool movePiece(Board& board, Position from, Position to) {
    const std::optional<Piece> piece = board.at(from).top();
    if (!piece || board.at(to).has(*piece) || board.at(to).with(*piece).without(*piece) != board.at(to))
        return from == to;
    erase(board, from);
    board.set(to, board.at(to).with(*piece));
    return true;
}

void clear(Board& board, const Area& area) {
    for (const Position at : area.positions())
        board.set(at, Cell());
}

void stamp(Board& board, const Board& patch, Position topLeft) {
    for (const Position player : patch.find(Piece::Player))
        if (board.contains(player + topLeft))
            removePlayers(board);
    for (const Position at : patch.area().positions())
        board.set(at + topLeft, patch.at(at));
}

} // namespace tiltbox
