#include "gui/views/design/size_dialog.h"

#include "gui/base/words.h"
#include "gui/views/common/choosers.h"
#include "gui/views/common/form_dialog.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

std::optional<Board> askForNewBoard(QWidget* parent, PuzzleKind likelyPuzzle) {
    FormDialog dialog(parent, Text::tr("New Board"));
    const QComboBox* puzzle = dialog.addField(Text::tr("Puzzle"), makePuzzleChooser(likelyPuzzle));
    const QSpinBox* rows = dialog.addNumber(Text::tr("Rows"), "rows", 1, kMaxSide, 10);
    const QSpinBox* columns = dialog.addNumber(Text::tr("Columns"), "columns", 1, kMaxSide, 10);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return allPuzzles()[puzzle->currentIndex()]->blankBoard(rows->value(), columns->value());
}

std::optional<Area> askForNewSize(QWidget* parent, const Board& board) {
    FormDialog dialog(parent, Text::tr("Resize"));
    const QSpinBox* rows = dialog.addNumber(Text::tr("Rows"), "rows", 1, kMaxSide, board.rows());
    const QSpinBox* columns = dialog.addNumber(Text::tr("Columns"), "columns", 1, kMaxSide, board.columns());
    const QComboBox* anchor = dialog.addField(
        Text::tr("Anchor"),
        makeComboBox({}, "anchor", {Text::tr("The top left"), Text::tr("The middle"), Text::tr("The bottom right")}));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const int halves = anchor->currentIndex();
    return Area{(board.rows() - rows->value()) * halves / 2, (board.columns() - columns->value()) * halves / 2,
                rows->value(), columns->value()};
}

} // namespace tiltbox::gui
