#include "board/cell.h"

namespace tiltbox {

std::string_view symbolsOf(PuzzleKind kind) {
    return kind == PuzzleKind::Marbles ? "#.RBO" : "#.SBT*+";
}

char symbolOf(Cell cell) {
    const std::optional<Piece> top = cell.top();
    if (!top)
        return '.';
    switch (*top) {
    case Piece::Wall: return '#';
    case Piece::Red: return 'R';
    case Piece::Blue: return 'B';
    case Piece::Hole: return 'O';
    case Piece::Player: return cell.has(Piece::Target) ? '+' : 'S';
    case Piece::Box: return cell.has(Piece::Target) ? '*' : 'B';
    case Piece::Target: break;
    }
    return 'T';
}

std::optional<Cell> cellOf(PuzzleKind kind, char symbol) {
    if (symbol == '.')
        return Cell();
    if (symbol == '#')
        return Cell(Piece::Wall);
    if (kind == PuzzleKind::Marbles) {
        switch (symbol) {
        case 'R': return Cell(Piece::Red);
        case 'B': return Cell(Piece::Blue);
        case 'O': return Cell(Piece::Hole);
        default: return std::nullopt;
        }
    }
    switch (symbol) {
    case 'S': return Cell(Piece::Player);
    case 'B': return Cell(Piece::Box);
    case 'T': return Cell(Piece::Target);
    case '*': return Cell(Piece::Target).with(Piece::Box);
    case '+': return Cell(Piece::Target).with(Piece::Player);
    default: return std::nullopt;
    }
}

} // namespace tiltbox
