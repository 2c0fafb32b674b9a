#include "gui/views/play/play_tab.h"

#include "gui/base/words.h"
#include "gui/puzzles/puzzle_look.h"
#include "gui/views/play/play_words.h"
#include "gui/views/play/position_menu.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

#include <QKeyEvent>

namespace tiltbox::gui {

PlayTab::PlayTab(const Context& context)
    : Tab(context, "playTab"), m_game(m_workspace.game), m_board(new BoardView(m_workspace, "playBoard")) {
    addGameCommands();
    addHelpCommands();
    addPositionMenu(context);
    connect(m_board, &BoardView::pressed, this, [this](Position cell, bool isSecondary) {
        if (m_game.played())
            isSecondary ? m_game.undo() : m_game.press(cell);
    });
    connect(m_board, &BoardView::dragged, &m_game.selection, &BoxSelection::dragTo);
    connect(m_board, &BoardView::released, &m_game.selection, &BoxSelection::release);
    connect(&m_workspace.document.history(), &QUndoStack::indexChanged, this,
            [this](int) { m_isEditLast = m_game.isWanted() && m_workspace.document.history().count() > 0; });
    connect(&m_workspace.savedGames, &SavedGames::changed, this, [this] { m_isEditLast = false; });
    redrawAsItMoves(timeline(), [this] { m_board->setSceneAndFollow(scene()); });

    m_notes->setAlignment(Qt::AlignCenter);
    QVBoxLayout* stage = makeColumn(nullptr, 16, 0);
    stage->addWidget(m_notes);
    stage->addWidget(m_board, 1);
    layOut(stage, makePanel(),
           {makeTextButton(m_actions["takeBack"]), makeTextButton(m_actions["playAgain"]),
            makeTextButton(m_actions["restart"]), makeMenuButton(m_actions["position"])});
}

QWidget* PlayTab::makePanel() {
    m_next = makeTextButton(m_actions["playNext"], true);
    m_reveal = makeButton(tr("Show Its Length"), "showOptimum", [this] {
        m_game.showAnswer();
        m_workspace.setAnswerRevealed(true);
    });
    // The buttons below must not jump as the sentence changes.
    m_standing->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_standing->setAlignment(Qt::AlignTop);
    auto* panel = new QWidget;
    QVBoxLayout* column = makeColumn(panel, 16, 5);
    column->addWidget(m_count);
    column->addWidget(m_standing);
    m_hint = makeTextButton(m_actions["hint"]);
    m_solve = makeTextButton(m_actions["solveFromHere"]);
    m_wayBack = makeButton(tr("Undo to Where It Can Be Won"), "undoToWinnable", [this] { m_game.undoToWinnable(); });
    column->addLayout(makeRow({m_hint, m_solve, m_wayBack, nullptr}));
    addSection(*column, tr("Your best"), m_best);
    addSection(*column, tr("The best solution"), m_goal);
    column->addWidget(m_reveal, 0, Qt::AlignLeft);
    column->addSpacing(8);
    column->addWidget(m_next, 0, Qt::AlignLeft);
    addSection(*column, tr("How to play"), m_rules);
    column->addWidget(m_keys);
    column->addStretch();
    return panel;
}

void PlayTab::addGameCommands() {
    const GameRecord& record = m_game.record();
    addCommand("takeBack", tr("Undo"), [this] { m_game.undo(); }).keys("Backspace").enabledWhen([&record] {
        return record.canUndo();
    });
    addCommand("playAgain", tr("Redo"), [this] { m_game.redo(); }).keys("Shift+Backspace").enabledWhen([&record] {
        return record.canRedo();
    });
    addCommand("restart", tr("Restart"),
               [this] {
                   if (m_game.played())
                       m_game.restart();
               })
        .keys("N")
        .enabledWhen([&record] { return record.position() > 0; });
    addCommand("playNext", tr("Next Board"),
               [this] { m_workspace.document.setCurrentIndex(m_game.nextBoard().value_or(-1)); })
        .keys("Return; Enter")
        .enabledWhen([this] { return m_game.nextBoard().has_value(); });
}

void PlayTab::addHelpCommands() {
    const auto isInPlay = [this] { return m_game.played() && !m_game.isOver(); };
    addCommand("hint", tr("Hint"),
               [this] { isKnownToBeStuck(m_workspace) ? m_game.undoToWinnable() : m_game.askForHint(); })
        .keys("H")
        .enabledWhen(isInPlay);
    addCommand("solveFromHere", tr("Solve from Here"), [this] { m_game.solveFromHere(); })
        .keys("Shift+H")
        .enabledWhen(isInPlay);
}

void PlayTab::wantModels(bool wanted) {
    m_isEditLast = m_isEditLast && wanted;
    m_game.setWanted(wanted);
}

bool PlayTab::takesKey(const QKeyEvent& key) const {
    return m_game.played() && arrowOf(key) && !key.modifiers().testFlag(Qt::ShiftModifier);
}

int PlayTab::leap(bool isNext) {
    return m_game.played() ? positionAtOtherPush(*m_game.played(), timeline().position(), isNext) : 0;
}

bool PlayTab::backOut() {
    if (!m_game.selection.box())
        return Tab::backOut();
    m_game.selection.clear();
    return true;
}

Scene PlayTab::scene() const {
    Scene scene = m_workspace.startScene();
    if (!m_game.played())
        return scene;
    scene.sprites = spritesAt(*m_game.played(), m_game.timeline.time());
    if (m_game.timeline.time() != m_game.timeline.position())
        return scene;
    if (const Reason* loss = evidentLossOf(m_workspace))
        scene.faults = loss->cells;
    const std::optional<Leg> hint = m_game.hint();
    const std::optional<BoxSelection::Box>& box = m_game.selection.box();
    if (hint && !puzzleOf(scene.board).hasWalks()) {
        scene.hint = {m_game.state().front().at, hint->direction};
    } else if (hint && (!box || box->at == hint->from)) {
        scene.highlights = {hint->from};
        scene.dots = {hint->to};
    } else if (box) {
        scene.highlights = {box->at};
        scene.dots = box->reach.value_or(std::vector<Position>());
    }
    if (box && box->draggedTo && scene.board.contains(*box->draggedTo))
        scene.highlights.push_back(*box->draggedTo);
    return scene;
}

void PlayTab::refresh() {
    const Level& level = m_workspace.document.current().level;
    const Puzzle& puzzle = puzzleOf(level.board);
    const PlayedPath* played = m_game.played();
    m_board->setSceneAndFollow(scene());
    showNote(m_notes,
             m_workspace.isPresenting() ? QString()
                                        : notesInBrief({.details = {.notes = notesForPlayers(level.details.notes)}}),
             Tone::Muted);
    const QString spent = played ? describeDepth(puzzle.kind(), m_game.cost().depth) : QString();
    m_count->setText(played ? (m_game.isWon() ? spent : tr("%1 so far").arg(spent)) : tr("Unfinished"));
    const auto [text, tone] = played
                                  ? standingOfGame(m_workspace)
                                  : std::pair(tr("Finish the board in Design, and then play it here."), Tone::Warning);
    showNote(m_standing, text, tone);
    m_standing->show();
    const bool isStuck = isKnownToBeStuck(m_workspace);
    m_hint->setVisible(!isStuck);
    m_solve->setVisible(!isStuck);
    m_wayBack->setVisible(isStuck);
    m_next->setVisible(m_game.nextBoard().has_value());
    m_rules->setText(lookOf(puzzle.kind()).rules());
    m_keys->setText(lookOf(puzzle.kind()).controls());

    const std::optional<Path>& best = m_game.record().best();
    m_best->setText(best ? describe(puzzle.kind(), puzzle.costOf(*best)) : tr("Not won yet"));
    const Answer* answer = m_workspace.solver.current();
    m_goal->setText(answer && answer->isKnown() ? answerInWords(*answer) : tr("Not known"));
    m_goal->setVisible(!m_workspace.isAnswerSecret());
    m_reveal->setVisible(m_workspace.isAnswerSecret());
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
