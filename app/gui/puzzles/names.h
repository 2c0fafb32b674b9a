// Puzzles, pieces and states in words. Coordinates count from `origin`.
#pragma once

#include "board/state.h"

#include <QString>

namespace tiltbox::gui {

QString puzzleName(PuzzleKind kind);
QString pieceName(Piece piece);
/// Inside a sentence: "the box", or where the board has several "a box".
QString subjectName(const Board& board, Piece mover);
QString cellContents(Cell cell);
/// "(3, 4)"
QString cellName(Position at, int origin);
QString stateInWords(const State& state, int origin);
/// "12 states"
QString stateCountInWords(std::uint64_t count);
/// "After 3 tilts"; for none, "Start".
QString afterDepthInWords(PuzzleKind kind, int depth);

} // namespace tiltbox::gui
