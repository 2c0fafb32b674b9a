#include "gui/views/design/path_panel.h"

#include "formats/path_text.h"
#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/views/design/kept_path_row.h"
#include "messages/internal/ordinal.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

PathPanel::PathPanel(Workspace& workspace)
    : m_workspace(workspace), m_moves(new MoveStrip(tr("Moves of your path"), "pathMoves")) {
    m_field->setObjectName("pathField");
    m_field->setAccessibleName(tr("Your path"));
    m_field->setClearButtonEnabled(true);
    m_field->setMaxLength(kMaxPathLength + 1);
    scaleFont(m_verdict, 1.1);
    QVBoxLayout* column = makeColumn(this, 0, 4);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_verdict, m_field, new KeptPathRow(workspace), m_moves, m_finding})
        column->addWidget(widget);

    PathCheck& check = workspace.pathCheck;
    connect(m_field, &QLineEdit::textEdited, &check, &PathCheck::setText);
    const auto keepIfTyped = [this, &check] {
        if (m_field->isModified())
            check.keep();
        m_field->setModified(false);
    };
    connect(m_field, &QLineEdit::editingFinished, this, keepIfTyped);
    connect(&workspace, &Workspace::typingMustFinish, this, keepIfTyped);
    connect(m_field, &QLineEdit::returnPressed, this, [this, &check] {
        check.show(0, true);
        // The arrow keys and Space then drive the replay.
        m_field->clearFocus();
    });
    connect(m_moves, &MoveStrip::positionChosen, this, [&check](int moves) { check.show(moves); });
    connect(&workspace, &Workspace::changed, this, &PathPanel::refresh);
    refresh();
}

void PathPanel::refresh() {
    const PathCheck& check = m_workspace.pathCheck;
    const PuzzleKind puzzle = m_workspace.document.board().kind();
    m_field->setPlaceholderText(tr("Paste your path, such as %1").arg(lookOf(puzzle).samplePath));
    if (m_field->text() != check.text())
        m_field->setText(check.text());
    showNote(m_verdict, check.verdict(), Tone::Bad);

    MoveStrip::Content content{check.path(), puzzle};
    if (const PlayedPath* played = check.played()) {
        content.waste = check.comparison().firstWaste;
        if (played->fault())
            content.fault = played->faultIndex();
        showFinding(*played, check.comparison());
    } else if (const std::optional<Problem>& error = check.error(); error || check.path().empty()) {
        showNote(m_finding, error ? sentence(*error) : QString(), Tone::Bad);
    }
    m_moves->setContent(std::move(content));
    m_moves->setPosition(check.isOnTimeline() ? m_workspace.timeline.position() : 0);
}

void PathPanel::showFinding(const PlayedPath& played, const PathComparison& comparison) {
    const Puzzle& puzzle = puzzleOf(m_workspace.document.board());
    QStringList lines;
    if (comparison.firstWaste && !(played.fault() && played.faultIndex() == comparison.firstWaste))
        lines << tr("After move %1 the optimum is out of reach").arg(ordinal(*comparison.firstWaste + 1));
    if (played.fault())
        lines << sentence(*played.fault());
    else if (played.isWon())
        lines << tr("It wins in %1").arg(describe(puzzle.kind(), puzzle.costOf(m_workspace.pathCheck.path())));
    else
        lines << sentence(makeProblem(ProblemCode::PathEndsEarly));

    bool isGood = played.solves() && comparison.isComplete && !comparison.firstWaste;
    const Answer* answer = m_workspace.solver.current();
    if (isGood) {
        lines << tr("That is optimal");
    } else if (answer && answer->result.best) {
        isGood = played.solves() && played.costAfter(played.length()) <= answer->result.best->cost;
        if (played.solves())
            lines << (isGood ? tr("No shorter way is known") : tr("A shorter way is known"));
    } else if (!comparison.isComplete) {
        const bool isSearching = m_workspace.pathCheck.isSearching() || m_workspace.solver.isRunning();
        lines << (isSearching ? tr("Comparing with the optimum…")
                              : tr("A limit kept it from being compared with the optimum"));
    }
    const Tone tone = played.fault() ? Tone::Bad : Tone::Warning;
    showNote(m_finding, lines.join(u'\n'), isGood ? Tone::Good : tone);
}

} // namespace tiltbox::gui
