#include "gui/views/play/play_panel.h"

#include "gui/base/words.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

QString verdictOnWin(Cost cost, const Answer* answer) {
    if (!answer || !answer->solution)
        return PlayPanel::tr("Won!");
    if (cost > answer->result.bestCost())
        return PlayPanel::tr("Won, but there is a shorter way.");
    return answer->result.isSolved() ? PlayPanel::tr("Won, and optimal!")
                                     : PlayPanel::tr("Won, and no shorter way is known!");
}

} // namespace

PlayPanel::PlayPanel(Workspace& workspace, const ActionSet& actions)
    : m_workspace(workspace), m_moves(new MoveStrip(tr("Your moves"), "playMoves")) {
    scaleFont(m_count, 1.85, QFont::Bold);
    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeLabel(tr("Your play"), Tone::Heading), m_count, m_standing, m_moves})
        column->addWidget(widget);
    const auto button = [&actions](const char* id) { return makeToolButton(actions[id], Qt::ToolButtonTextUnderIcon); };
    column->addLayout(makeRow({button("takeBack"), button("restart"), button("hint"), nullptr}));
    column->addStretch();
    connect(m_moves, &MoveStrip::positionChosen, &workspace.timeline, &Timeline::seek);
    connect(&workspace, &Workspace::changed, this, &PlayPanel::refresh);
}

std::pair<QString, Tone> PlayPanel::standingOf(const Workspace& workspace) {
    const PlayTest& play = workspace.playTest;
    const Answer* answer = workspace.solver.current();
    const Answer* outlook = play.outlook();
    if (play.played().fault())
        return {tr("A blue marble dropped. Take the move back, or restart."), Tone::Bad};
    if (play.played().isWon())
        return {verdictOnWin(play.cost(), answer), Tone::Good};
    if (outlook && outlook->result.status == Status::Unsolvable)
        return {tr("This position can no longer be won.") +
                    (outlook->reason ? u' ' + sentence(outlook->reason->problem) : QString()),
                Tone::Bad};
    if (outlook && !outlook->solution && outlook->result.status == Status::Cancelled)
        return {sentence(makeProblem(ProblemCode::Stopped)), Tone::Muted};
    if (!outlook || !outlook->solution)
        return {!outlook || outlook->result.status == Status::Searching ? tr("Looking ahead…")
                                                                        : tr("The search from here reached its limit."),
                Tone::Muted};
    if (const std::optional<Move> hint = play.hint())
        return {(outlook->result.isSolved() ? tr("Hint: %1") : tr("Hint, from the best way known: %1"))
                    .arg(directionName(hint->direction)),
                Tone::Plain};

    const PuzzleKind kind = workspace.document.board().kind();
    const Cost total = play.cost() + outlook->result.bestCost();
    if (answer && answer->solution && total <= answer->result.bestCost())
        return {answer->result.isSolved() ? tr("Still on an optimal path.")
                                          : tr("Still on a path as good as the best known."),
                Tone::Good};
    if (outlook->result.isSolved())
        return {tr("Still winnable, in %1 at best.").arg(describe(kind, total)), Tone::Warning};
    if (!outlook->result.isDepthProved())
        return {tr("Still winnable: the best way known takes %1.").arg(describeDepth(kind, total.depth)), Tone::Plain};
    const bool isLeast = answer && total.depth == answer->result.lowerBound;
    return {(isLeast ? tr("Still winnable in %1, the fewest.") : tr("Still winnable, in %1 at best."))
                .arg(describeDepth(kind, total.depth)),
            isLeast ? Tone::Good : Tone::Warning};
}

void PlayPanel::refresh() {
    if (m_workspace.mode() != Workspace::Mode::PlayTest)
        return;
    const Puzzle& puzzle = puzzleOf(m_workspace.document.board());
    m_count->setText(describe(puzzle.kind(), m_workspace.playTest.cost()));
    const auto [standing, tone] = standingOf(m_workspace);
    showNote(m_standing, standing, tone);
    m_moves->setContent({m_workspace.playTest.played().moves(), puzzle.kind()});
    m_moves->setPosition(m_workspace.timeline.position());
}

} // namespace tiltbox::gui
