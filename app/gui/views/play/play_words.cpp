#include "gui/views/play/play_words.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

QString verdictOnWin(Cost cost, const Answer* answer) {
    if (!answer || !answer->solution)
        return Text::tr("Won!");
    if (cost > answer->result.bestCost())
        return Text::tr("Won, but there is a shorter way.");
    return answer->result.isSolved() ? Text::tr("Won, and optimal!") : Text::tr("Won, and no shorter way is known!");
}

/// Of a game that can still be won, with so much spent and `outlook` still to come.
std::pair<QString, Tone> prospectOf(Cost spent, const Answer& outlook, const Answer* answer) {
    const PuzzleKind kind = outlook.board.kind();
    const Cost total = spent + outlook.result.bestCost();
    if (answer && answer->solution && total <= answer->result.bestCost())
        return {answer->result.isSolved() ? Text::tr("Still on an optimal path.")
                                          : Text::tr("Still on a path as good as the best known."),
                Tone::Good};
    if (outlook.result.isSolved())
        return {Text::tr("Still winnable, at best with %1 in all.").arg(describe(kind, total)), Tone::Warning};
    if (!outlook.result.isDepthProved())
        return {Text::tr("Still winnable: the best way known takes %1.").arg(describeDepth(kind, total.depth)),
                Tone::Plain};
    const bool isLeast = answer && total.depth == answer->result.lowerBound;
    return {
        (isLeast ? Text::tr("Still winnable in %1, the fewest.") : Text::tr("Still winnable, at best with %1 in all."))
            .arg(describeDepth(kind, total.depth)),
        isLeast ? Tone::Good : Tone::Warning};
}

QString hintInWords(const Leg& hint, const Answer& outlook) {
    const QString what =
        puzzleOf(outlook.board).hasWalks() ? Text::tr("push the marked box to the dot") : directionName(hint.direction);
    return (outlook.result.isSolved() ? Text::tr("Hint: %1") : Text::tr("Hint, from the best way known: %1")).arg(what);
}

/// Of a position for which no solution is at hand.
std::pair<QString, Tone> searchInWords(const GameSession& game) {
    const Answer* outlook = game.outlook();
    if (!outlook || outlook->solution || outlook->result.status == Status::Searching)
        return {Text::tr("Looking ahead…"), Tone::Muted};
    if (outlook->result.status == Status::Unsolvable)
        return {(game.record().position() > 0 ? Text::tr("This position can no longer be won.")
                                              : Text::tr("This board has no solution.")) +
                    (outlook->reason ? u' ' + sentence(outlook->reason->problem) : QString()),
                Tone::Bad};
    return {outlook->result.status == Status::Cancelled ? sentence(makeProblem(ProblemCode::Stopped))
                                                        : Text::tr("The search from here reached its limit."),
            Tone::Muted};
}

} // namespace

const Reason* evidentLossOf(const Workspace& workspace) {
    const GameSession& game = workspace.game;
    const Answer* outlook = game.outlook();
    if (!outlook || !outlook->reason)
        return nullptr;
    const bool isInSight =
        game.cost().depth > 0 && puzzleOf(outlook->board).hasWalks() && !outlook->reason->cells.empty();
    const bool isTold = !workspace.isAnswerSecret() || game.isHelpAwaited() || (isInSight && !workspace.isPresenting());
    return isTold ? &*outlook->reason : nullptr;
}

bool isKnownToBeStuck(const Workspace& workspace) {
    const GameSession& game = workspace.game;
    const bool isLost = game.outlook() && game.outlook()->result.status == Status::Unsolvable;
    return isLost && game.record().position() > 0 &&
           (game.isHelpAwaited() || evidentLossOf(workspace) || !workspace.isAnswerSecret());
}

std::pair<QString, Tone> standingOfGame(const Workspace& workspace) {
    const GameSession& game = workspace.game;
    const Answer* answer = workspace.isAnswerSecret() ? nullptr : workspace.solver.current();
    const Answer* outlook = game.outlook();
    if (game.isLost())
        return {Text::tr("A blue marble dropped. Undo the move, or restart."), Tone::Bad};
    if (game.isWon() && game.record().isAided())
        return {Text::tr("Won with the solver's moves, so it does not count as your best."), Tone::Plain};
    if (game.isWon())
        return {verdictOnWin(game.cost(), answer), Tone::Good};
    if (const std::optional<Leg> hint = game.hint())
        return {hintInWords(*hint, *outlook), Tone::Plain};
    if (const std::optional<BoxSelection::Box>& box = game.selection.box())
        return {box->reach && box->reach->empty() ? Text::tr("That box cannot be pushed now.")
                                                  : Text::tr("Click a dot to push the box there."),
                Tone::Muted};
    if (game.timeline.isPlaying())
        return {};
    if (game.isHelpAwaited() || evidentLossOf(workspace) ||
        (!workspace.isAnswerSecret() && !(outlook && outlook->solution)))
        return searchInWords(game);
    if (game.record().position() == 0 && game.record().hasEarlierGame())
        return {Text::tr("Your move. Undo brings your earlier game back."), Tone::Muted};
    if (workspace.isAnswerSecret() || game.record().position() == 0)
        return {Text::tr("Your move."), Tone::Muted};
    return prospectOf(game.cost(), *outlook, answer);
}

} // namespace tiltbox::gui
