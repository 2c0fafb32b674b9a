#include "learn/internal/comparison.h"

#include <algorithm>

namespace tiltbox::learn {
namespace {

Effect effectOf(const RecordedSearch& right, const RecordedSearch& wrong) {
    constexpr std::size_t kTimesThatAreSlow = 10;
    if (!wrong.method().hasRightInputAndOutput())
        return Effect::WrongAnswer;
    if (!right.hasEnded())
        return Effect::Unknown;
    if (wrong.hasEnded() && right.answer() != wrong.answer())
        return Effect::WrongAnswer;
    const bool isSlow = !wrong.hasEnded() || wrong.entries().size() >= kTimesThatAreSlow * right.entries().size();
    return isSlow ? Effect::Slow : Effect::None;
}

/// The state that a step has queued, or has taken to go on with.
std::optional<State> stateKeptAt(const RecordedSearch& search, int step) {
    const RecordedSearch::Event& event = search.events()[step];
    const bool goesOn = event.kind == EventKind::Taken || event.kind == EventKind::Won;
    const int entry = goesOn ? event.taken : event.made;
    return entry == kNone ? std::nullopt : std::optional(search.stateOf(entry));
}

std::optional<Difference> firstDifferenceOf(const RecordedSearch& right, const RecordedSearch& wrong) {
    const int last = std::min(right.lastStep(), wrong.lastStep());
    for (int step = 0; step <= last; ++step)
        if (stateKeptAt(right, step) != stateKeptAt(wrong, step) || wrong.events()[step].kind == EventKind::GivenUp)
            return Difference{step, stateKeptAt(right, step), stateKeptAt(wrong, step)};
    return wrong.method().output == Output::TheAnswer ? std::nullopt : std::optional(Difference{last});
}

std::optional<Difference> lossOf(const RecordedSearch& right, const RecordedSearch& wrong) {
    if (!right.answer() || (wrong.answer() && wrong.answer() <= right.answer()))
        return std::nullopt;
    std::vector<int> solution;
    for (int entry = right.winner(); entry != kNone; entry = right.entries()[entry].parent)
        solution.push_back(entry);

    // The last state of the solution that the wrong search has taken as cheaply, and what it made of the next move.
    std::unordered_map<PackedState, int> takenAs;
    for (const RecordedSearch::Event& event : wrong.events())
        if (event.takes())
            takenAs.emplace(wrong.entries()[event.taken].packed, event.taken);
    for (std::size_t index = 1; index < solution.size(); ++index) {
        const RecordedSearch::Entry& before = right.entries()[solution[index]];
        const auto twin = takenAs.find(before.packed);
        if (twin == takenAs.end() || wrong.entries()[twin->second].cost != before.cost)
            continue;
        const State needed = right.stateOf(solution[index - 1]);
        const Direction direction = right.entries()[solution[index - 1]].move.direction;
        for (int step = wrong.entries()[twin->second].removedAt + 1;
             step <= wrong.lastStep() && wrong.events()[step].triesAMove(); ++step)
            if (wrong.events()[step].direction == direction && stateKeptAt(wrong, step) != needed)
                return Difference{step, needed, stateKeptAt(wrong, step)};
        break;
    }
    return std::nullopt;
}

} // namespace

Comparison compare(const RecordedSearch& right, const RecordedSearch& wrong) {
    const Effect effect = effectOf(right, wrong);
    return {effect, firstDifferenceOf(right, wrong),
            effect == Effect::WrongAnswer ? lossOf(right, wrong) : std::nullopt};
}

} // namespace tiltbox::learn
