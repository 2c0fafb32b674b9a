#include "gui/views/design/design_commands.h"

#include "board/transform.h"
#include "design/internal/difficulty/regrading.h"
#include "design/internal/redesign.h"
#include "design/internal/tidy.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/model/difficulty/difficulty_words.h"
#include "gui/views/design/design_dialog.h"

#include <QRandomGenerator>

namespace tiltbox::gui {
namespace {

/// A number whose least value stands for none.
QSpinBox* addOptionalNumber(FormDialog& dialog, const QString& label, const char* name, const QString& none) {
    QSpinBox* box = dialog.addNumber(label, name, 0, 100'000, 0);
    box->setSpecialValueText(none);
    return box;
}

std::optional<int> optionalValueOf(const QSpinBox* box) {
    return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
}

} // namespace

void runMakeHarderDialog(QWidget* parent, Workspace& workspace) {
    const Board board = workspace.document.board();
    const std::optional<Area> selection = workspace.editor.selection();
    SearchOptions eachBoard = optionsForVariants(*workspace.solver.current(), workspace.solver.limits());
    EditConstraints constraints{selection.value_or(board.area().grown(hasBorder(board) ? -1 : 0))};
    const Answer answer = *workspace.solver.current();
    Rating rating;
    if (answer.solution && !runTask(parent, Text::tr("Make Harder"), [&](const CancelCheck& cancelled) {
            rating = ratingOf(answer.solution->path(), cancelled);
        }))
        return;
    const int wanted = nextGradeAbove(rating);
    bool isByGrade = true;
    const DesignDialog::Ranking ranking{
        board,
        [&](const Design& first, const Design& second) {
            return isByGrade ? isBetterRegrading(first, second, board, wanted)
                             : isBetter(first, second, board, constraints);
        },
        [&](const Design& design) {
            return isByGrade && design.difficulty < wanted
                       ? Text::tr("Nothing a grade harder was found. Allow more changes or more time, or add a piece.")
                       : QString();
        }};

    DesignDialog dialog(parent, Text::tr("Make Harder"), ranking);
    const QComboBox* aim = dialog.addField(
        Text::tr("Aim"), makeComboBox({}, "aim", {Text::tr("One grade harder"), Text::tr("A longer solution")}));
    QSpinBox* length =
        addOptionalNumber(dialog, Text::tr("Tilts or pushes"), "length", Text::tr("As many as possible"));
    const QSpinBox* changes =
        addOptionalNumber(dialog, Text::tr("Cells to change, at most"), "changes", Text::tr("Any number"));
    const QCheckBox* keepsPieces = dialog.addCheck(Text::tr("Leave the pieces where they are"), "keepsPieces");
    const QSpinBox* seconds = dialog.addNumber(Text::tr("Seconds"), "seconds", 1, 3600, 5);
    dialog.remember("makeHarder");
    dialog.onChange([&] { dialog.setShown(length, aim->currentIndex() == 1); });
    dialog.addWide(
        makeNote(Text::tr("Now: %1. It changes as few cells as it can.")
                     .arg(answerInWords(answer) + (answer.solution ? ", " + ratingInWords(rating) : QString()))));
    dialog.addWide(makeNote(selection ? Text::tr("Only the selected cells change.")
                                      : Text::tr("Select cells first to keep the rest of the board as it is.")));
    if (eachBoard.demand != Demand::Optimal) {
        // Many boards with a rough answer get further than a few with a good one.
        eachBoard.demand = Demand::AnySolution;
        eachBoard.limits.seconds /= 4;
        dialog.addWide(makeNote(Text::tr(
            "Boards like this one take too long to prove, so they are rated by the best solution known and by what is proved of it.")));
    }
    const auto request = [&] {
        constraints = {constraints.area, optionalValueOf(length), keepsPieces->isChecked(), optionalValueOf(changes)};
        isByGrade = aim->currentIndex() == 0;
        const auto search = [board, constraints, eachBoard, isByGrade, wanted,
                             seed = QRandomGenerator::global()->generate64()](Effort effort) {
            effort.eachBoard = eachBoard;
            return std::vector{isByGrade ? regraded(board, wanted, constraints, seed, effort)
                                         : redesign(board, constraints, seed, effort)};
        };
        return DesignDialog::Request{search, seconds->value()};
    };
    if (const std::vector<Design> kept = dialog.run(request); !kept.empty())
        workspace.document.editBoard(kept.front().board, Text::tr("Make Harder"));
}

void tidyOpenBoard(QWidget* parent, Workspace& workspace) {
    const Board board = workspace.document.board();
    SearchOptions options = optionsForVariants(*workspace.solver.current(), workspace.solver.limits());
    // The moves must be proved too, and a board that is more open takes longer.
    options.limits.seconds = std::max(options.limits.seconds, 3 * workspace.solver.current()->result.seconds);
    TidyResult tidying;
    const auto work = [&](const CancelCheck& cancelled) {
        options.cancelled = cancelled;
        tidying = tidied(board, options);
    };
    if (!runTask(parent, Text::tr("Tidying"), work))
        return;
    workspace.document.editBoard(tidying.board, Text::tr("Tidy"));
    const int changes = changesBetween(board, tidying.board);
    const int filled = (changes + tidying.board.count(Piece::Wall) - board.count(Piece::Wall)) / 2;
    QString said = Text::tr("Walls removed: %1. Cells filled: %2.").arg(changes - filled).arg(filled);
    if (tidying.undecided > 0)
        said += u' ' + Text::tr("Cells that stay because the search could not tell: %1.").arg(tidying.undecided);
    emit workspace.notice(changes + tidying.undecided > 0 ? said : Text::tr("The board is tidy already."));
}

} // namespace tiltbox::gui
