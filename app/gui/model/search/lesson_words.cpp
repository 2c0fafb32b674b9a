#include "gui/model/search/lesson_words.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"
#include "learn/internal/plain_maze.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

using learn::EventKind;
using learn::QueueOrder;
using learn::RecordedSearch;

bool isGuided(const RecordedSearch& search) {
    return search.method().order == QueueOrder::LeastEstimate;
}

/// "g 2 + h 3 = f 5". With boxes those are pushes, and the moves break ties.
QString estimateInWords(const RecordedSearch& search, int entry) {
    const Cost spent = search.entries()[entry].cost;
    const Cost toCome = search.entries()[entry].heuristic;
    if (search.board().count(Piece::Box) == 0)
        return estimateAsSum(spent.moves, toCome.moves).replace(u' ', QChar::Nbsp);
    return estimateAsSum(spent.depth, toCome.depth).replace(u' ', QChar::Nbsp) +
           Text::tr(" (in moves, %1)").arg(spent.moves + toCome.moves);
}

/// "6 moves instead of 8" where the pushes are the same.
QString savingInWords(PuzzleKind kind, Cost now, Cost before) {
    return now.depth == before.depth
               ? Text::tr("%1 moves instead of %2").arg(now.moves).arg(before.moves)
               : Text::tr("%1 instead of %2").arg(describeDepth(kind, now.depth)).arg(before.depth);
}

QString joiningInWords(const RecordedSearch& search, const RecordedSearch::Event& event) {
    const RecordedSearch::Entry& made = search.entries()[event.made];
    const auto earlier = std::span(search.entries()).first(event.made);
    if (std::ranges::find(earlier, made.packed, &RecordedSearch::Entry::packed) != earlier.end())
        return Text::tr("It has been queued before, but joins the %1 again.").arg(queueNameOf(search));
    if (search.method().order == QueueOrder::WalksFirst)
        return made.move.pushes ? Text::tr("It is new and took a push, so it joins the back of the deque.")
                                : Text::tr("It is new and took no push, so it joins the front of the deque.");
    if (isGuided(search))
        return Text::tr("It is new, so it joins the heap with %1.").arg(estimateInWords(search, event.made));
    return Text::tr("It is new, so it joins the %1.").arg(queueNameOf(search));
}

/// What becomes of the state that a move gives.
QString fateInWords(const RecordedSearch& search, const RecordedSearch::Event& event, const State& state, int origin) {
    const PuzzleKind kind = search.board().kind();
    if (event.kind == EventKind::New)
        return joiningInWords(search, event);
    if (event.kind == EventKind::FrontiersMeet)
        return Text::tr("The other wave has seen it, so their paths join: %1.").arg(answerInWords(search));
    if (event.met == learn::kNone)
        return Text::tr("It is still marked from the maze before, which here is the same maze, so it is skipped.");
    const Cost cost = search.entries()[event.taken].cost + event.cost;
    const Cost known = search.entries()[event.met].cost;
    if (event.kind == EventKind::Cheaper)
        return Text::tr("It is found again with %1, so it replaces the old entry.")
            .arg(savingInWords(kind, cost, known));
    if (const State twin = search.stateOf(event.met); twin != state)
        return Text::tr("It is mistaken for %1, and skipped.").arg(stateInWords(twin, origin));
    if (cost < known)
        return Text::tr("It is found again with %1, but is skipped as seen.").arg(savingInWords(kind, cost, known));
    return Text::tr("It has been seen, so it is skipped.");
}

QString arrivalInWords(const RecordedSearch& search, const RecordedSearch::Event& event, int origin) {
    const Step step = search.stepTriedAt(event);
    QString lead = step.outcome == Outcome::Won ? Text::tr("%1 gives %2, a win.") : Text::tr("%1 gives %2.");
    if (search.entries()[event.taken].isBackward && step.move.pushes)
        lead = Text::tr("%1, pulling the box, gives %2.");
    return lead.arg(directionName(event.direction), stateInWords(step.state, origin)) + u' ' +
           fateInWords(search, event, step.state, origin);
}

QString takingInWords(const RecordedSearch& search, const RecordedSearch::Event& event, int origin) {
    const RecordedSearch::Entry& entry = search.entries()[event.taken];
    const QString cost = learn::describeCost(search.board(), entry.cost);
    QString about = Text::tr("It was reached in %1.").arg(cost);
    if (event.kind == EventKind::Won)
        about = Text::tr("It wins in %1, so the search ends.").arg(cost);
    else if (event.kind == EventKind::AtLimit)
        about = Text::tr("It has %1 already, so it is skipped.").arg(cost);
    else if (entry.isBackward)
        about = Text::tr("It is of the wave from the goal, which is %1 away.").arg(cost);
    else if (isGuided(search))
        about = Text::tr("It has the least f: %1.").arg(estimateInWords(search, event.taken));
    return Text::tr("Take %1 from the %2.")
               .arg(stateInWords(search.stateOf(event.taken), origin), queueNameOf(search)) +
           u' ' + about;
}

QString eventInWords(const RecordedSearch& search, const RecordedSearch::Event& event, int origin) {
    const QString direction = directionName(event.direction);
    switch (event.kind) {
    case EventKind::Started:
        return (search.method().isBidirectional
                    ? Text::tr("The %1 holds the start, %2, and each state that a solution can end in.")
                    : Text::tr("The %1 holds only the start, %2."))
            .arg(queueNameOf(search), stateInWords(search.stateOf(0), origin));
    case EventKind::NothingRead: return Text::tr("There is no input.txt, so the program stops before it searches.");
    case EventKind::Taken:
    case EventKind::Won:
    case EventKind::AtLimit: return takingInWords(search, event, origin);
    case EventKind::Blocked: return Text::tr("%1 is blocked: nothing moves.").arg(direction);
    case EventKind::Lost: return Text::tr("%1 drops blue into the hole, so that tilt is skipped.").arg(direction);
    case EventKind::GivenUp: return Text::tr("%1 drops blue, and the whole search gives up.").arg(direction);
    case EventKind::Missed: return Text::tr("%1 gives a new state, but your program never takes it.").arg(direction);
    case EventKind::TraceEnds: return Text::tr("Your trace ends here.");
    case EventKind::QueueEmpty: return Text::tr("The %1 is empty, and nothing has won.").arg(queueNameOf(search));
    case EventKind::FrontierEmpty:
        return Text::tr("One wave has run out without meeting the other, so there is no solution.");
    case EventKind::Seen:
    case EventKind::New:
    case EventKind::Cheaper:
    case EventKind::FrontiersMeet: break;
    }
    return arrivalInWords(search, event, origin);
}

} // namespace

QString stepInWords(const RecordedSearch& search, int step, int origin) {
    if (step == search.lastStep() && !search.hasEnded())
        return Text::tr("There is no room to keep more states. The search would go on.");
    return eventInWords(search, search.events()[step], origin);
}

QString endInWords(const RecordedSearch& search) {
    return search.isReplay() ? Text::tr("Your trace has ended.")
                             : Text::tr("It has ended, with the answer: %1.").arg(answerInWords(search));
}

QString entryInWords(const RecordedSearch& search, int entry, int origin) {
    const RecordedSearch::Entry& own = search.entries()[entry];
    const QString cost =
        isGuided(search) ? estimateInWords(search, entry) : learn::describeCost(search.board(), own.cost);
    return stateInWords(search.stateOf(entry), origin) + " · " +
           (own.isBackward ? Text::tr("%1 from the goal").arg(cost) : cost);
}

QString answerInWords(const RecordedSearch& search) {
    const learn::Method& method = search.method();
    if (!method.readsInput || method.output == learn::Output::Nothing)
        return Text::tr("no output");
    if (!search.hasEnded())
        return Text::tr("none yet");
    QString answer = Text::tr("no solution");
    if (const std::optional<Cost> cost = search.answer())
        answer = learn::describeCost(search.board(), *cost);
    else if (std::ranges::count(search.events(), EventKind::AtLimit, &RecordedSearch::Event::kind) > 0)
        answer = Text::tr("none within %1").arg(describeDepth(search.board().kind(), method.depthLimit));
    return method.output == learn::Output::TheAnswer ? answer : Text::tr("%1, after other text").arg(answer);
}

QString takenInWords(std::size_t count) {
    return Text::tr("%1 taken").arg(stateCountInWords(count));
}

QueueOrder evidentOrderOf(const RecordedSearch& search) {
    const QueueOrder order = search.method().order;
    const bool isPlain = search.isReplay() || (order == QueueOrder::Cheapest && !puzzleOf(search.board()).hasWalks());
    return isPlain ? QueueOrder::Oldest : order;
}

QString queueNameOf(const RecordedSearch& search) {
    return learn::inUsersLanguage(learn::queueNameOf(evidentOrderOf(search)));
}

QString heuristicInWords(const Board& board) {
    return Text::tr("g is the cost so far, and h a lower bound on the rest.") + u' ' +
           learn::inUsersLanguage(learn::courseOf(board).heuristic);
}

QString stateMeaningOf(const Board& board) {
    return learn::isPlainMaze(board) ? Text::tr("where the player is")
                                     : lookOf(board.kind()).state(puzzleOf(board).isClassic(board));
}

} // namespace tiltbox::gui
