#include "gui/model/search/lesson_words.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

using learn::EventKind;
using learn::RecordedSearch;

/// "6 moves instead of 8" where the pushes are the same.
QString savingInWords(PuzzleKind kind, Cost now, Cost before) {
    return now.depth == before.depth
               ? Text::tr("%1 moves instead of %2").arg(now.moves).arg(before.moves)
               : Text::tr("%1 instead of %2").arg(describeDepth(kind, now.depth)).arg(before.depth);
}

/// Of a move that gives a state.
QString arrivalInWords(const RecordedSearch& search, const RecordedSearch::Event& event, int origin) {
    const PuzzleKind kind = search.board().kind();
    const Step step = search.stepTriedAt(event);
    const Cost cost = search.entries()[event.taken].cost + puzzleOf(kind).costOf(step.move);
    const QString lead = (step.outcome == Outcome::Won ? Text::tr("%1 gives %2, a win.") : Text::tr("%1 gives %2."))
                             .arg(directionName(event.direction), stateInWords(step.state, origin)) +
                         u' ';
    if (event.kind == EventKind::New) {
        const auto earlier = std::span(search.entries()).first(event.made);
        const bool isRepeat = std::ranges::find(earlier, search.entries()[event.made].packed,
                                                &RecordedSearch::Entry::packed) != earlier.end();
        return lead + (isRepeat ? Text::tr("It has been queued before, but joins the queue again.")
                                : Text::tr("It is new, so it joins the queue."));
    }
    if (event.met == learn::kNone)
        return lead +
               Text::tr("It is still marked from the maze before, which here is the same maze, so it is skipped.");
    const Cost known = search.entries()[event.met].cost;
    if (event.kind == EventKind::Cheaper)
        return lead + Text::tr("It is found again with %1, so it replaces the old entry.")
                          .arg(savingInWords(kind, cost, known));
    if (const State twin = search.stateOf(event.met); twin != step.state)
        return lead + Text::tr("It is mistaken for %1, and skipped.").arg(stateInWords(twin, origin));
    if (cost < known)
        return lead +
               Text::tr("It is found again with %1, but is skipped as seen.").arg(savingInWords(kind, cost, known));
    return lead + Text::tr("It has been seen, so it is skipped.");
}

QString eventInWords(const RecordedSearch& search, const RecordedSearch::Event& event, int origin) {
    const auto taken = [&](const QString& pattern) {
        return pattern.arg(stateInWords(search.stateOf(event.taken), origin),
                           describe(search.board().kind(), search.entries()[event.taken].cost));
    };
    const QString direction = directionName(event.direction);
    switch (event.kind) {
    case EventKind::Started:
        return Text::tr("The queue holds only the start, %1.").arg(stateInWords(search.stateOf(0), origin));
    case EventKind::NothingRead: return Text::tr("There is no input.txt, so the program stops before it searches.");
    case EventKind::Taken: return taken(Text::tr("Take %1 from the queue. It was reached in %2."));
    case EventKind::Won: return taken(Text::tr("Take %1 from the queue. It wins in %2, so the search ends."));
    case EventKind::AtLimit: return taken(Text::tr("Take %1 from the queue. It has %2 already, so it is skipped."));
    case EventKind::Blocked: return Text::tr("%1 is blocked: nothing moves.").arg(direction);
    case EventKind::Lost: return Text::tr("%1 drops blue into the hole, so that tilt is skipped.").arg(direction);
    case EventKind::GivenUp: return Text::tr("%1 drops blue, and the whole search gives up.").arg(direction);
    case EventKind::Missed: return Text::tr("%1 gives a new state, but your program never takes it.").arg(direction);
    case EventKind::TraceEnds: return Text::tr("Your trace ends here.");
    case EventKind::WaveEnds:
    case EventKind::QueueEmpty: return Text::tr("The queue is empty, and nothing has won.");
    case EventKind::Seen:
    case EventKind::New:
    case EventKind::WavesMeet:
    case EventKind::Cheaper: break;
    }
    return arrivalInWords(search, event, origin);
}

} // namespace

QString stepInWords(const RecordedSearch& search, int step, int origin) {
    if (step >= search.lastStep() && !search.hasEnded())
        return Text::tr("There is no room to keep more states. The search would go on.");
    if (step > search.lastStep() && search.isReplay())
        return Text::tr("Your trace has ended at step %1.").arg(search.lastStep());
    if (step > search.lastStep())
        return Text::tr("It ended at step %1, with the answer: %2.").arg(search.lastStep()).arg(answerInWords(search));
    return eventInWords(search, search.events()[step], origin);
}

QString answerInWords(const RecordedSearch& search) {
    const PuzzleKind kind = search.board().kind();
    const learn::Method& method = search.method();
    if (!method.readsInput || method.output == learn::Output::Nothing)
        return Text::tr("no output");
    if (!search.hasEnded())
        return Text::tr("none yet");
    QString answer = Text::tr("no solution");
    if (search.winner() != learn::kNone)
        answer = describe(kind, search.entries()[search.winner()].cost);
    else if (std::ranges::count(search.events(), EventKind::AtLimit, &RecordedSearch::Event::kind) > 0)
        answer = Text::tr("none within %1").arg(describeDepth(kind, method.depthLimit));
    return method.output == learn::Output::TheAnswer ? answer : Text::tr("%1, after other text").arg(answer);
}

QString outcomeInWords(const RecordedSearch& search) {
    if (search.isReplay())
        return Text::tr("Its queue is worked out from its trace.");
    return Text::tr("Answer: %1").arg(answerInWords(search)) + " · " +
           Text::tr("%1 queued in all").arg(stateCountInWords(search.entries().size()));
}

QString differenceInWords(const learn::Difference& firstDifference, const RecordedSearch& wrong, int origin) {
    const auto named = [origin](const std::optional<State>& state) { return stateInWords(*state, origin); };
    const QString step = QString::number(firstDifference.step);
    if (!wrong.method().readsInput)
        return Text::tr("It stops before it searches.");
    if (firstDifference.dropped && firstDifference.stray)
        return Text::tr("At step %1 it goes on with %2 in place of %3.")
            .arg(step, named(firstDifference.stray), named(firstDifference.dropped));
    if (firstDifference.dropped)
        return Text::tr("At step %1 it skips %2.").arg(step, named(firstDifference.dropped));
    if (firstDifference.stray)
        return Text::tr("At step %1 it goes on with %2, which the correct search skips.")
            .arg(step, named(firstDifference.stray));
    return (wrong.method().givesUpAtALoss ? Text::tr("At step %1 it gives up.")
                                          : Text::tr("At step %1 it prints the wrong thing."))
        .arg(step);
}

} // namespace tiltbox::gui
