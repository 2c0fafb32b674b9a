#include "gui/views/design/design_commands.h"

#include "board/transform.h"
#include "design/internal/redesign.h"
#include "design/internal/tidy.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/views/common/choosers.h"
#include "gui/views/design/design_dialog.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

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

std::vector<Level> runGenerateDialog(QWidget* parent, PuzzleKind likelyPuzzle) {
    static constexpr std::array kGoals{Goal::Hardest, Goal::Length, Goal::Unsolvable, Goal::AnySolvable};
    DesignDialog dialog(parent, Text::tr("Generate Boards"));
    const QComboBox* puzzle = dialog.addField(Text::tr("Puzzle"), makePuzzleChooser(likelyPuzzle));
    const QSpinBox* rows = dialog.addNumber(Text::tr("Rows"), "rows", 1, kMaxSide, 10);
    const QSpinBox* columns = dialog.addNumber(Text::tr("Columns"), "columns", 1, kMaxSide, 10);
    std::map<PuzzleKind, std::vector<QSpinBox*>> countedPieces;
    for (const Puzzle* each : allPuzzles())
        for (const CountedPiece& counted : factsOf(each->kind()).countedPieces)
            countedPieces[each->kind()].push_back(
                dialog.addNumber(pieceName(counted.piece), counted.id, counted.least, 99, 1));
    const QComboBox* goal =
        dialog.addField(Text::tr("Goal"), makeComboBox({}, "goal",
                                                       {Text::tr("As hard as possible"), Text::tr("An exact length"),
                                                        Text::tr("No solution"), Text::tr("Any solution")}));
    QSpinBox* length = dialog.addNumber(Text::tr("Tilts or pushes"), "length", 1, 100'000, 10);
    QCheckBox* unique = dialog.addCheck(Text::tr("One solution only"), "unique");
    const QCheckBox* tidy = dialog.addCheck(Text::tr("Tidy: no wall that does not matter"), "tidy");
    const QSpinBox* count = dialog.addNumber(Text::tr("Boards"), "count", 1, 1000, 1);
    const QSpinBox* seconds = dialog.addNumber(Text::tr("Seconds"), "seconds", 1, 3600, 10);
    dialog.remember("generate");
    // The same seed would give the same boards again, so it is new each time.
    QSpinBox* seed =
        dialog.addNumber(Text::tr("Seed"), "seed", 0, 999'999'999, QRandomGenerator::global()->bounded(1'000'000));
    const auto chosenKind = [puzzle] { return allPuzzles()[puzzle->currentIndex()]->kind(); };
    dialog.onChange([&] {
        for (const auto& [kind, boxes] : countedPieces)
            for (QSpinBox* box : boxes)
                dialog.setShown(box, kind == chosenKind());
        length->setEnabled(kGoals[goal->currentIndex()] == Goal::Length);
        unique->setEnabled(kGoals[goal->currentIndex()] != Goal::Unsolvable);
    });

    std::optional<int> lastSeed;
    const auto request = [&] {
        if (lastSeed == seed->value())
            seed->stepUp();
        lastSeed = seed->value();
        std::vector<int> counts;
        for (const QSpinBox* box : countedPieces[chosenKind()])
            counts.push_back(box->value());
        const Order order{chosenKind(),
                          rows->value(),
                          columns->value(),
                          kGoals[goal->currentIndex()],
                          length->value(),
                          count->value(),
                          static_cast<std::uint64_t>(seed->value()),
                          piecesOf(chosenKind(), counts),
                          unique->isEnabled() && unique->isChecked(),
                          tidy->isChecked()};
        return DesignDialog::Request{[order](const Effort& effort) { return generate(order, effort); },
                                     seconds->value(), order.count};
    };
    std::vector<Level> levels;
    for (const Design& design : dialog.run(request))
        levels.push_back({design.board});
    return levels;
}

void runMakeHarderDialog(QWidget* parent, Workspace& workspace) {
    const Board board = workspace.document.board();
    const std::optional<Area> selection = workspace.editor.selection();
    SearchOptions eachBoard = optionsForVariants(*workspace.solver.current(), workspace.solver.limits());
    EditConstraints constraints{selection.value_or(board.area().grown(hasBorder(board) ? -1 : 0))};
    const DesignDialog::Ranking ranking{
        [&](const Design& first, const Design& second) { return isBetter(first, second, board, constraints); },
        [&](const Design& design) { return Text::tr("Cells changed: %1").arg(changesBetween(board, design.board)); }};

    DesignDialog dialog(parent, Text::tr("Make Harder"), ranking);
    const QSpinBox* length =
        addOptionalNumber(dialog, Text::tr("Tilts or pushes"), "length", Text::tr("As many as possible"));
    const QSpinBox* changes =
        addOptionalNumber(dialog, Text::tr("Cells to change, at most"), "changes", Text::tr("Any number"));
    const QCheckBox* keepsPieces = dialog.addCheck(Text::tr("Leave the pieces where they are"), "keepsPieces");
    const QSpinBox* seconds = dialog.addNumber(Text::tr("Seconds"), "seconds", 1, 3600, 5);
    dialog.remember("makeHarder");
    dialog.addWide(makeNote(Text::tr("Now: %1. Given a length, it changes as few cells as it can.")
                                .arg(answerInWords(*workspace.solver.current()))));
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
        const auto search = [board, constraints, eachBoard,
                             seed = QRandomGenerator::global()->generate64()](Effort effort) {
            effort.eachBoard = eachBoard;
            return std::vector{redesign(board, constraints, seed, effort)};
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
        said += u' ' + Text::tr("Walls that stay because the search could not tell: %1.").arg(tidying.undecided);
    emit workspace.notice(changes + tidying.undecided > 0 ? said
                                                          : Text::tr("The board is tidy already: every wall matters."));
}

} // namespace tiltbox::gui
