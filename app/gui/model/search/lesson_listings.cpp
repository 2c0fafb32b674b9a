#include "gui/model/search/lesson_listings.h"

#include "gui/base/words.h"
#include "gui/model/search/lesson_words.h"
#include "gui/puzzles/names.h"

#include <set>

namespace tiltbox::gui {
namespace {

using learn::RecordedSearch;
using Mark = ListedLine::Mark;

QString filledIn(const char* line, const LessonRun& run, int side) {
    QStringList arrows;
    for (const Direction direction : run.setup().directions)
        arrows << directionArrow(direction);
    return learn::inUsersLanguage(line)
        .replace("%1", QString::number(run.depthLimit()))
        .replace("%2", learn::inUsersLanguage(learn::queueNameOf(run.setup().searches[side].algorithm->order)))
        .replace("↑ ↓ ← →", arrows.join(u' '));
}

std::vector<learn::CodeLine> codeOf(const LessonRun& run, int side) {
    std::vector<learn::CodeLine> code =
        learn::pseudocodeOf(learn::courseOf(run.setup().board), *run.setup().searches[side].algorithm);
    if (run.depthLimit() == learn::kNoLimit ||
        run.setup().searches[side].algorithm != usualSearchFor(run.setup().board).algorithm)
        std::erase_if(code, [](const learn::CodeLine& each) { return each.line == learn::Line::Limit; });
    return code;
}

bool isAtLine(const LessonRun& run, int side, int position, learn::Line line) {
    return !run.hasEndedBefore(side, position) &&
           learn::lineOf(run.search(side).events()[run.stepAt(side, Pace::ByLine, position)].kind) == line;
}

/// Each mark has the colour of its search's heading.
std::vector<ListedLine> rightAndWrongCodeAt(const LessonRun& run, int position) {
    const learn::Mistake* mistake = run.setup().mistake();
    const std::optional<learn::Difference>& difference = run.comparison().firstDifference;
    std::vector<ListedLine> lines;
    for (const auto& [line, indent, text] : codeOf(run, 0)) {
        const bool isChanged = mistake && mistake->line == line;
        // A step runs several lines. At the first difference, the one that matters is the changed one.
        const bool isWrongHere =
            mistake && difference && difference->step == position ? isChanged : isAtLine(run, 1, position, line);
        const Mark ofWrong = isWrongHere ? Mark::OfWrong : Mark::None;
        const Mark ofRight = isAtLine(run, 0, position, line) ? Mark::OfRight : Mark::None;
        if (isChanged) {
            lines.push_back({"✓ " + filledIn(text, run, 0), ofRight, Tone::Good, indent});
            lines.push_back({"✕ " + filledIn(mistake->wrongLine, run, 1), ofWrong, Tone::Bad, indent});
        } else {
            lines.push_back({filledIn(text, run, 0), ofRight == Mark::None ? ofWrong : ofRight, Tone::Plain, indent});
        }
    }
    return lines;
}

enum class QueueDifference : std::uint8_t { None, OnlyHere, OtherPlace };

/// For each entry of one side's queue. A place counts only where both hold the same states.
std::vector<QueueDifference> differencesOf(const LessonRun& run, int side, int position, const std::vector<int>& own) {
    std::vector<QueueDifference> differences(own.size());
    if (!run.setup().isRightBesideWrong())
        return differences;
    const auto keyOf = [&run](int ofSide, int entry) {
        const RecordedSearch::Entry& queued = run.search(ofSide).entries()[entry];
        return std::pair(std::u16string_view(queued.packed), queued.cost);
    };
    const std::vector<int> other = run.search(1 - side).queueAfter(run.stepAt(1 - side, Pace::ByLine, position));
    std::multiset<std::pair<std::u16string_view, Cost>> unmatched;
    for (const int entry : other)
        unmatched.insert(keyOf(1 - side, entry));
    for (std::size_t place = 0; place < own.size(); ++place)
        if (!unmatched.extract(keyOf(side, own[place])))
            differences[place] = QueueDifference::OnlyHere;
    for (std::size_t place = 0; unmatched.empty() && own.size() == other.size() && place < own.size(); ++place) {
        if (keyOf(side, own[place]) != keyOf(1 - side, other[place])) {
            differences[place] = QueueDifference::OtherPlace;
            break;
        }
    }
    return differences;
}

QString queueTitleOf(const RecordedSearch& search) {
    if (search.isReplay())
        return Text::tr("Queue, in the order of your trace");
    switch (evidentOrderOf(search)) {
    case learn::QueueOrder::Oldest: return Text::tr("Queue, front first");
    case learn::QueueOrder::Newest: return Text::tr("Stack, top first");
    case learn::QueueOrder::WalksFirst: return Text::tr("Deque, front first");
    default: return Text::tr("Heap, least first");
    }
}

} // namespace

std::vector<ListedLine> pseudocodeAt(const LessonRun& run, int position) {
    if (run.setup().isRightBesideWrong())
        return rightAndWrongCodeAt(run, position);
    std::vector<ListedLine> lines;
    for (int side = 0; side < run.sideCount(); ++side) {
        const SearchChoice& choice = run.setup().searches[side];
        if (run.sideCount() > 1)
            lines.push_back({.text = choice.name(), .tone = Tone::Heading});
        for (const auto& [line, indent, text] : codeOf(run, side)) {
            const bool isChanged = choice.mistake && choice.mistake->line == line;
            lines.push_back(
                {isChanged ? "✕ " + filledIn(choice.mistake->wrongLine, run, side) : filledIn(text, run, side),
                 isAtLine(run, side, position, line) ? Mark::Current : Mark::None, isChanged ? Tone::Bad : Tone::Plain,
                 indent});
        }
    }
    return lines;
}

QueueListing queueAt(const LessonRun& run, int side, int position, int origin, std::size_t maxRows) {
    const RecordedSearch& search = run.search(side);
    const int step = run.stepAt(side, Pace::ByLine, position);
    const std::vector<int> queue = search.queueAfter(step);
    const std::vector<QueueDifference> differences = differencesOf(run, side, position, queue);

    // The newest entry that differs is listed, however far back it is.
    std::optional<std::size_t> notable;
    for (std::size_t place = 0; place < queue.size(); ++place)
        if (differences[place] != QueueDifference::None && (!notable || queue[place] > queue[*notable]))
            notable = place;
    const std::size_t first = notable.value_or(0) + 1 < maxRows ? 0 : *notable - (maxRows - 2) / 2;

    QueueListing listing{queueTitleOf(search)};
    if (first > 0)
        listing.rows.push_back({QStringLiteral("…")});
    for (std::size_t place = first; place < queue.size(); ++place) {
        if (listing.rows.size() + 1 == maxRows && place + 1 < queue.size()) {
            listing.rows.push_back(
                {.text = Text::tr("and %1 more").arg(groupedDigits(queue.size() - place)), .tone = Tone::Muted});
            break;
        }
        ListedLine& row = listing.rows.emplace_back(ListedLine{entryInWords(search, queue[place], origin)});
        if (differences[place] != QueueDifference::None) {
            const bool isMissing = differences[place] == QueueDifference::OnlyHere;
            row.text += "  ← " + (isMissing ? Text::tr("only here") : Text::tr("in another place"));
            row.mark = Mark::Differs;
        } else if (search.entries()[queue[place]].queuedAt == step) {
            row.mark = Mark::Current;
        }
    }
    if (queue.empty())
        listing.rows.push_back({.text = Text::tr("(empty)"), .tone = Tone::Muted});
    return listing;
}

} // namespace tiltbox::gui
