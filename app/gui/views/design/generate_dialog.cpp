#include "design/internal/difficulty/graded_generator.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/views/common/choosers.h"
#include "gui/views/design/design_commands.h"
#include "gui/views/design/design_dialog.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QRandomGenerator>

namespace tiltbox::gui {
namespace {

constexpr std::array kGoals{Goal::Hardest, Goal::Length, Goal::Unsolvable, Goal::AnySolvable};

/// The fields of the dialog. The first few are enough for boards to play; the rest show when they are asked for.
class GenerateForm {
public:
    GenerateForm(DesignDialog& dialog, PuzzleKind likelyPuzzle) : m_dialog(dialog) {
        m_puzzle = dialog.addField(Text::tr("Puzzle"), makePuzzleChooser(likelyPuzzle));
        m_kind =
            dialog.addField(Text::tr("Make"),
                            makeComboBox({}, "kind",
                                         {Text::tr("Easy boards"), Text::tr("Medium boards"), Text::tr("Hard boards"),
                                          Text::tr("A pack, from easy to hard"), Text::tr("Test boards, by length")}));
        m_kind->setCurrentIndex(static_cast<int>(Difficulty::Medium));
        m_symmetry = dialog.addField(
            Text::tr("Symmetry"),
            makeComboBox({}, "symmetry", {Text::tr("None"), Text::tr("Left and right"), Text::tr("Half a turn")}));
        m_gradedCount = dialog.addNumber(Text::tr("Boards"), "gradedCount", 1, 1000, 8);
        m_choosesSize = dialog.addCheck(Text::tr("Choose the size and the pieces"), "choosesSize");
        m_rows = dialog.addNumber(Text::tr("Rows"), "rows", 1, kMaxSide, 10);
        m_columns = dialog.addNumber(Text::tr("Columns"), "columns", 1, kMaxSide, 10);
        for (const Puzzle* each : allPuzzles())
            for (const CountedPiece& counted : factsOf(each->kind()).countedPieces)
                m_countedPieces[each->kind()].push_back(
                    dialog.addNumber(pieceName(counted.piece), counted.id, counted.least, 99, 1));
        m_goal = dialog.addField(Text::tr("Goal"),
                                 makeComboBox({}, "goal",
                                              {Text::tr("As long as possible"), Text::tr("An exact length"),
                                               Text::tr("No solution"), Text::tr("Any solution")}));
        m_length = dialog.addNumber(Text::tr("Tilts or pushes"), "length", 1, 100'000, 10);
        m_unique = dialog.addCheck(Text::tr("One optimal solution only"), "unique");
        m_tidy = dialog.addCheck(Text::tr("Tidy: no wall that does not matter"), "tidy");
        m_count = dialog.addNumber(Text::tr("Boards"), "count", 1, 1000, 1);
        m_seconds = dialog.addNumber(Text::tr("Seconds"), "seconds", 1, 3600, 10);
        dialog.remember("generate");
        // The same seed would give the same boards again, so it is new each time.
        m_seed =
            dialog.addNumber(Text::tr("Seed"), "seed", 0, 999'999'999, QRandomGenerator::global()->bounded(1'000'000));
        dialog.onChange([this] { showFields(); });
    }

    DesignDialog::Request request() {
        if (m_lastSeed == m_seed->value())
            m_seed->stepUp();
        m_lastSeed = m_seed->value();
        if (isGraded()) {
            constexpr int kSecondsABoard = 10;
            return {[order = gradedOrder()](const Effort& effort) { return generateGraded(order, effort); },
                    kSecondsABoard * (2 + m_gradedCount->value()), m_gradedCount->value()};
        }
        return {[order = order()](const Effort& effort) { return generate(order, effort); }, m_seconds->value(),
                m_count->value()};
    }

private:
    /// The choices of "Make" after the three grades.
    static constexpr int kRisingPack = 3;
    static constexpr int kByLength = 4;

    bool isGraded() const { return m_kind->currentIndex() != kByLength; }
    bool hasOwnSize() const { return !isGraded() || m_choosesSize->isChecked(); }
    PuzzleKind puzzle() const { return allPuzzles()[m_puzzle->currentIndex()]->kind(); }
    Goal goal() const { return kGoals[m_goal->currentIndex()]; }

    void showFields() {
        const auto show = [this](std::initializer_list<QWidget*> fields, bool areShown) {
            for (QWidget* field : fields)
                m_dialog.setShown(field, areShown);
        };
        show({m_symmetry, m_gradedCount, m_choosesSize}, isGraded());
        show({m_rows, m_columns}, hasOwnSize());
        for (const auto& [kind, boxes] : m_countedPieces)
            for (QSpinBox* box : boxes)
                show({box}, hasOwnSize() && kind == puzzle());
        show({m_goal, m_length, m_tidy, m_count, m_seconds}, !isGraded());
        m_length->setEnabled(goal() == Goal::Length);
        m_unique->setEnabled(isGraded() || goal() != Goal::Unsolvable);
    }

    Order order() const {
        std::vector<int> counts;
        for (const QSpinBox* box : m_countedPieces.at(puzzle()))
            counts.push_back(box->value());
        return {puzzle(),
                m_rows->value(),
                m_columns->value(),
                goal(),
                m_length->value(),
                m_count->value(),
                static_cast<std::uint64_t>(m_seed->value()),
                piecesOf(puzzle(), counts),
                m_unique->isEnabled() && m_unique->isChecked(),
                m_tidy->isChecked()};
    }

    GradedOrder gradedOrder() const {
        const Order chosen = order();
        GradedOrder graded{.puzzle = chosen.puzzle,
                           .count = m_gradedCount->value(),
                           .seed = chosen.seed,
                           .symmetry = static_cast<RoomSymmetry>(m_symmetry->currentIndex()),
                           .hasOneSolution = chosen.hasOneSolution};
        if (m_kind->currentIndex() != kRisingPack)
            graded.grade = static_cast<Difficulty>(m_kind->currentIndex());
        if (hasOwnSize()) {
            graded.rows = chosen.rows;
            graded.columns = chosen.columns;
            graded.pieces = chosen.pieces;
        }
        return graded;
    }

    DesignDialog& m_dialog;
    QComboBox* m_puzzle;
    QComboBox* m_kind;
    QComboBox* m_symmetry;
    QSpinBox* m_gradedCount;
    QCheckBox* m_choosesSize;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    std::map<PuzzleKind, std::vector<QSpinBox*>> m_countedPieces;
    QComboBox* m_goal;
    QSpinBox* m_length;
    QCheckBox* m_unique;
    QCheckBox* m_tidy;
    QSpinBox* m_count;
    QSpinBox* m_seconds;
    QSpinBox* m_seed;
    std::optional<int> m_lastSeed;
};

} // namespace

std::vector<Level> runGenerateDialog(QWidget* parent, PuzzleKind likelyPuzzle) {
    DesignDialog dialog(parent, Text::tr("Generate Boards"));
    GenerateForm form(dialog, likelyPuzzle);
    std::vector<Level> levels;
    for (const Design& design : dialog.run([&form] { return form.request(); }))
        levels.push_back({design.board});
    return levels;
}

} // namespace tiltbox::gui
