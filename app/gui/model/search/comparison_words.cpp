#include "gui/model/search/comparison_words.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "learn/internal/algorithms.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

using learn::Algorithm;
using learn::Effect;
using learn::QueueOrder;
using learn::RecordedSearch;

QString shortNameOf(const Algorithm& algorithm) {
    return learn::inUsersLanguage(algorithm.shortName);
}

/// What its answer is sure to be.
QString promiseOf(const Algorithm& algorithm, const Board& board) {
    if (algorithm.order == QueueOrder::Newest)
        return Text::tr("whichever path it comes to first");
    if (!puzzleOf(board).hasWalks())
        return Text::tr("the fewest tilts");
    if (algorithm.order == QueueOrder::Oldest || board.count(Piece::Box) == 0)
        return Text::tr("the fewest moves");
    return algorithm.order == QueueOrder::WalksFirst ? Text::tr("the fewest pushes with any walks")
                                                     : Text::tr("the fewest pushes, then moves");
}

QString orderInWords(const Algorithm& algorithm) {
    if (algorithm.isBidirectional)
        return Text::tr("One wave spreads from the start and one back from the goal, until they meet.");
    switch (algorithm.order) {
    case QueueOrder::Oldest: return Text::tr("It takes the oldest state first, so it spreads evenly.");
    case QueueOrder::Newest:
        return Text::tr("It takes the newest state first, so it follows one way as far as that goes.");
    case QueueOrder::WalksFirst:
        return Text::tr("A walk costs 0 and joins the front of a deque; a push costs 1 and joins the back.");
    case QueueOrder::LeastEstimate: return Text::tr("It takes first the state that looks best for the whole way.");
    default: return Text::tr("It takes the cheapest state first.");
    }
}

/// Of two that have found equally good paths, where `lighter` has taken fewer states.
QString whyFewerStates(const Algorithm& lighter, const Algorithm& heavier) {
    const auto naming = [&](const QString& pattern) {
        return QString(pattern).replace("%1", shortNameOf(lighter)).replace("%2", shortNameOf(heavier));
    };
    if (&lighter == &learn::kDepthFirst)
        return naming(Text::tr("%1 happens to set off the right way here, which it cannot promise on another board."));
    if (&heavier == &learn::kDepthFirst)
        return naming(Text::tr("%2 goes deep in other directions before it comes to the goal."));
    if (&lighter == &learn::kAStar)
        return naming(Text::tr("Its bound h steers %1 to the goal, so it leaves aside states that %2 takes."));
    if (lighter.isBidirectional)
        return naming(
            Text::tr("Each wave of %1 goes only half as deep, and here the two hold fewer states than %2 takes."));
    if (heavier.isBidirectional)
        return naming(Text::tr("Here the second wave of %2 costs more states than meeting halfway saves."));
    if (&lighter == &learn::kBreadthFirst)
        return naming(Text::tr("%2 goes by pushes first, so it takes long walks that %1 never gets to."));
    if (&heavier == &learn::kBreadthFirst)
        return naming(
            Text::tr("%2 counts a push like any step, so it takes states with more pushes than the answer has."));
    return Text::tr("Both go by pushes, but they take the states of equal pushes in another order.");
}

/// Of two searches, one or both of which have run out of room.
QString whichRanOut(const LessonRun& run) {
    const int ended = run.search(0).hasEnded() ? 0 : 1;
    if (!run.search(ended).hasEnded() || run.setup().mistake())
        return Text::tr("This board has more states than can be kept, so the comparison has no end.");
    return Text::tr("%1 comes to an end, but %2 meets more states than can be kept.")
        .arg(shortNameOf(*run.setup().searches[ended].algorithm),
             shortNameOf(*run.setup().searches[1 - ended].algorithm));
}

QString whyAnswersDiffer(const LessonRun& run) {
    const std::vector<SearchChoice>& choices = run.setup().searches;
    const auto promise = [&](int side) { return promiseOf(*choices[side].algorithm, run.setup().board); };
    const auto name = [&](int side) { return shortNameOf(*choices[side].algorithm); };
    if (const int wrong = choices[0].mistake ? 0 : 1; choices[wrong].mistake)
        return Text::tr("The mistake does no harm on this board, so here it finds %1. %2 finds %3.")
            .arg(promise(wrong), name(1 - wrong), promise(1 - wrong));
    if (promise(0) == promise(1))
        return Text::tr("Both find %1, but they break ties differently.").arg(promise(0));
    return Text::tr("%1 finds %2, and %3 finds %4.").arg(name(0), promise(0), name(1), promise(1));
}

QString whyTheyDiffer(const LessonRun& run) {
    const std::vector<SearchChoice>& choices = run.setup().searches;
    QStringList faults;
    for (const int side : {0, 1})
        if (choices[side].mistake && isHarmful(run.effect(side)))
            faults << learn::inUsersLanguage(choices[side].mistake->sentence);
    faults.removeDuplicates();
    if (!faults.empty())
        return faults.join(u' ');
    if (!run.search(0).hasEnded() || !run.search(1).hasEnded())
        return whichRanOut(run);
    if (run.effect(0) == Effect::Unknown || run.effect(1) == Effect::Unknown)
        return Text::tr("This board has too many states to show whether it matters.");

    const Algorithm& first = *choices[0].algorithm;
    const Algorithm& second = *choices[1].algorithm;
    if (run.search(0).answer() != run.search(1).answer() && &first != &second && run.search(0).answer() &&
        run.search(1).answer())
        return whyAnswersDiffer(run);
    if (run.setup().mistake())
        return Text::tr("The mistake makes no difference to the answer on this board.");
    const std::size_t ofFirst = run.search(0).takingSteps().size();
    const std::size_t ofSecond = run.search(1).takingSteps().size();
    if (run.search(0).answer() && ofFirst != ofSecond)
        return ofFirst < ofSecond ? whyFewerStates(first, second) : whyFewerStates(second, first);
    if (run.search(0).answer())
        return Text::tr("On this board they find equally good paths, after as many states.");
    return first.isBidirectional == second.isBidirectional
               ? Text::tr("With no solution, the order does not help: each takes every state that it can reach.")
               : Text::tr(
                     "With no solution, one wave takes every state that it can reach; two stop when either runs out.");
}

/// What the wrong search drops, or goes on with, at that step.
QString differenceInWords(const learn::Difference& difference, const RecordedSearch& wrong, int origin) {
    const auto named = [origin](const std::optional<State>& state) { return stateInWords(*state, origin); };
    const QString step = QString::number(difference.step);
    if (!wrong.method().readsInput)
        return Text::tr("It stops before it searches.");
    if (difference.dropped && difference.stray)
        return Text::tr("At step %1 it goes on with %2 in place of %3.")
            .arg(step, named(difference.stray), named(difference.dropped));
    if (difference.dropped)
        return Text::tr("At step %1 it skips %2.").arg(step, named(difference.dropped));
    if (difference.stray)
        return Text::tr("At step %1 it goes on with %2, which the correct search skips.")
            .arg(step, named(difference.stray));
    return (wrong.method().givesUpAtALoss ? Text::tr("At step %1 it gives up.")
                                          : Text::tr("At step %1 it prints the wrong thing."))
        .arg(step);
}

QString whereItGoesWrong(const LessonRun& run, int origin) {
    const auto& [effect, firstDifference, loss] = run.comparison();
    QStringList lines;
    if (firstDifference)
        lines << differenceInWords(*firstDifference, run.search(1), origin);
    if (firstDifference && loss && loss->step != firstDifference->step)
        lines << Text::tr("At step %1 it loses the solution's %2.")
                     .arg(loss->step)
                     .arg(stateInWords(*loss->dropped, origin));
    if (effect == Effect::None && run.setup().mistake())
        lines << Text::tr("The mistake makes no difference to the answer on this board.");
    else if (effect == Effect::Unknown)
        lines << Text::tr("This board has too many states to show whether it matters.");
    return lines.join(u' ');
}

} // namespace

QString searchInWords(SearchChoice choice, const Board& board) {
    if (choice.mistake)
        return learn::inUsersLanguage(choice.mistake->sentence);
    return orderInWords(*choice.algorithm) + u' ' + Text::tr("It finds %1.").arg(promiseOf(*choice.algorithm, board));
}

QString conclusionAt(const LessonRun& run, Pace pace, int position, int origin) {
    if (run.setup().trace || (pace == Pace::ByLine && run.setup().isRightBesideWrong()))
        return whereItGoesWrong(run, origin);
    return pace == Pace::ByLine || position == run.length(pace) ? whyTheyDiffer(run) : QString();
}

} // namespace tiltbox::gui
