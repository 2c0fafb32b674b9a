#include "gui/views/play/play_tab.h"

#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

QString verdictOnWin(Cost cost, const Answer* answer) {
    if (!answer || !answer->solution)
        return PlayTab::tr("Won!");
    if (cost > answer->result.bestCost())
        return PlayTab::tr("Won, but there is a shorter way.");
    return answer->result.isSolved() ? PlayTab::tr("Won, and optimal!")
                                     : PlayTab::tr("Won, and no shorter way is known!");
}

/// Of a game that can still be won, with so much spent and `outlook` still to come.
std::pair<QString, Tone> prospectOf(Cost spent, const Answer& outlook, const Answer* answer) {
    const PuzzleKind kind = outlook.board.kind();
    const Cost total = spent + outlook.result.bestCost();
    if (answer && answer->solution && total <= answer->result.bestCost())
        return {answer->result.isSolved() ? PlayTab::tr("Still on an optimal path.")
                                          : PlayTab::tr("Still on a path as good as the best known."),
                Tone::Good};
    if (outlook.result.isSolved())
        return {PlayTab::tr("Still winnable, at best with %1 in all.").arg(describe(kind, total)), Tone::Warning};
    if (!outlook.result.isDepthProved())
        return {PlayTab::tr("Still winnable: the best way known takes %1.").arg(describeDepth(kind, total.depth)),
                Tone::Plain};
    const bool isLeast = answer && total.depth == answer->result.lowerBound;
    return {(isLeast ? PlayTab::tr("Still winnable in %1, the fewest.")
                     : PlayTab::tr("Still winnable, at best with %1 in all."))
                .arg(describeDepth(kind, total.depth)),
            isLeast ? Tone::Good : Tone::Warning};
}

} // namespace

PlayTab::PlayTab(const Context& context)
    : Tab(context, "playTab"), m_game(m_workspace.playTest), m_board(new BoardView(m_workspace, "playBoard")) {
    addCommands();
    connect(m_board, &BoardView::pressed, this, [this](Position cell, bool isSecondary) {
        if (m_game.played())
            isSecondary ? m_game.undo() : m_game.press(cell);
    });
    connect(m_board, &BoardView::dragged, &m_game, &PlayTest::dragTo);
    connect(m_board, &BoardView::released, &m_game, &PlayTest::release);
    redrawAsItMoves(timeline(), [this] { m_board->setSceneAndFollow(scene()); });

    m_next = makeTextButton(m_actions["playNext"], true);
    // The buttons below must not jump as the sentence changes.
    m_standing->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_standing->setAlignment(Qt::AlignTop);
    auto* panel = new QWidget;
    QVBoxLayout* column = makeColumn(panel, 16, 5);
    column->addWidget(m_count);
    column->addWidget(m_standing);
    column->addLayout(makeRow({makeTextButton(m_actions["hint"]), m_next, nullptr}));
    addSection(*column, tr("The rules"), m_rules);
    addSection(*column, tr("How to move"), m_keys);
    addSection(*column, tr("The best solution"), m_goal);
    column->addStretch();
    QHBoxLayout* stage = makeRow({m_board});
    stage->setContentsMargins(16, 16, 16, 16);
    layOut(stage, panel, {makeTextButton(m_actions["takeBack"]), makeTextButton(m_actions["restart"])});
}

void PlayTab::addCommands() {
    const auto hasMoved = [this] { return m_game.canUndo(); };
    addCommand("takeBack", tr("Undo"), [this] { m_game.undo(); }).keys("Backspace").enabledWhen(hasMoved);
    addCommand("restart", tr("Restart"),
               [this] {
                   if (m_game.played())
                       m_game.restart();
               })
        .keys("N")
        .enabledWhen(hasMoved);
    addCommand("hint", tr("Hint"), [this] { m_game.askForHint(); }).keys("H").enabledWhen([this] {
        const Answer* outlook = m_workspace.isAnswerHidden() ? nullptr : m_game.outlook();
        return m_game.played() && !m_game.isOver() && (!outlook || outlook->result.status != Status::Unsolvable);
    });
    addCommand("playNext", tr("Next Board"),
               [this] { m_workspace.document.setCurrentIndex(m_game.nextBoard().value_or(-1)); })
        .keys("Return; Enter")
        .enabledWhen([this] { return m_game.nextBoard().has_value(); });
}

bool PlayTab::backOut() {
    if (!m_game.drag())
        return Tab::backOut();
    m_game.cancelDrag();
    return true;
}

Scene PlayTab::scene() const {
    Scene scene = m_workspace.startScene();
    const PlayedPath* played = m_game.played();
    if (!played)
        return scene;
    scene.sprites = spritesAt(*played, m_game.timeline.time());
    if (m_game.timeline.position() < played->length())
        return scene;
    if (const Answer* outlook = m_game.outlook(); outlook && outlook->reason && !m_workspace.isAnswerHidden())
        scene.faults = outlook->reason->cells;
    if (const std::optional<PlayTest::Drag>& drag = m_game.drag(); drag && scene.board.contains(drag->to))
        scene.highlights = {drag->from, drag->to};
    if (const std::optional<Move> hint = m_game.hint())
        scene.hint = {played->end().front().at, hint->direction};
    return scene;
}

std::pair<QString, Tone> PlayTab::standing() const {
    const Answer* answer = m_workspace.isAnswerHidden() ? nullptr : m_workspace.solver.current();
    const Answer* outlook = m_game.outlook();
    if (m_game.played()->fault())
        return {tr("A blue marble dropped. Undo the move, or restart."), Tone::Bad};
    if (m_game.played()->isWon())
        return {verdictOnWin(m_game.cost(), answer), Tone::Good};
    if (const std::optional<Move> hint = m_game.hint())
        return {(outlook->result.isSolved() ? tr("Hint: %1") : tr("Hint, from the best way known: %1"))
                    .arg(directionName(hint->direction)),
                Tone::Plain};
    if (m_workspace.isAnswerHidden())
        return {tr("Your move."), Tone::Muted};
    if (outlook && outlook->result.status == Status::Unsolvable)
        return {(m_game.canUndo() ? tr("This position can no longer be won.") : tr("This board has no solution.")) +
                    (outlook->reason ? u' ' + sentence(outlook->reason->problem) : QString()),
                Tone::Bad};
    if (outlook && outlook->solution)
        return m_game.canUndo() ? prospectOf(m_game.cost(), *outlook, answer)
                                : std::pair(tr("Your move."), Tone::Muted);
    if (outlook && outlook->result.status == Status::Cancelled)
        return {sentence(makeProblem(ProblemCode::Stopped)), Tone::Muted};
    return {!outlook || outlook->result.status == Status::Searching ? tr("Looking ahead…")
                                                                    : tr("The search from here reached its limit."),
            Tone::Muted};
}

void PlayTab::refresh() {
    const Puzzle& puzzle = puzzleOf(m_workspace.document.board());
    const PlayedPath* played = m_game.played();
    m_board->setSceneAndFollow(scene());
    const QString spent = played ? describeDepth(puzzle.kind(), m_game.cost().depth) : QString();
    m_count->setText(played ? (played->isWon() ? spent : tr("%1 so far").arg(spent)) : tr("Unfinished"));
    const auto [text, tone] =
        played ? standing() : std::pair(tr("Finish the board in Design, and then play it here."), Tone::Warning);
    showNote(m_standing, text, tone);
    m_next->setVisible(m_game.nextBoard().has_value());
    m_rules->setText(lookOf(puzzle.kind()).rules());
    m_keys->setText(puzzle.hasWalks()
                        ? tr("Use the arrow keys, click a cell to walk there, or drag a box to push it there.")
                        : tr("Use the arrow keys, or click above, below or beside the first red marble."));
    const Answer* answer = m_workspace.isAnswerHidden() ? nullptr : m_workspace.solver.current();
    m_goal->setText(answer && answer->isKnown() ? answerInWords(*answer)
                                                : (m_workspace.isAnswerHidden() ? tr("Hidden") : tr("Not known")));
    timelineBar().show(
        timeline(), TimelineTrack::Shape::ofLegs(played ? straightLegsOf(*played) : std::vector<Leg>()),
        [](int position) { return position == 0 ? tr("Your game") : tr("Moves made: %1").arg(position); });
}

Picture PlayTab::picture() const {
    Picture picture = blankPicture();
    picture.panes = {{{scene()}}};
    return picture;
}

} // namespace tiltbox::gui
