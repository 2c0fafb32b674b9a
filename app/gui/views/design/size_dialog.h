// Choosing a board's size. Both give nothing if they are cancelled.
#pragma once

#include "board/board.h"

class QWidget;

namespace tiltbox::gui {

std::optional<Board> askForNewBoard(QWidget* parent, PuzzleKind likelyPuzzle);
/// The new extent, in the cells of the board as it is.
std::optional<Area> askForNewSize(QWidget* parent, const Board& board);

} // namespace tiltbox::gui
