#include "gui/model/search/lesson_run.h"

#include "learn/internal/plain_maze.h"

namespace tiltbox::gui {
namespace {

using learn::RecordedSearch;

/// The depth is what the search goes by: the pushes or the moves, and for A* their f.
std::vector<int> depthStartsOf(const RecordedSearch& search) {
    const learn::QueueOrder order = search.method().order;
    const bool goesByMoves =
        order == learn::QueueOrder::Oldest || order == learn::QueueOrder::Newest || learn::isPlainMaze(search.board());
    std::vector<int> starts;
    int deepest = -1;
    int count = 0;
    for (const int step : search.takingSteps()) {
        const RecordedSearch::Entry& entry = search.entries()[search.events()[step].taken];
        const Cost cost = entry.cost + entry.heuristic;
        ++count;
        if (const int depth = goesByMoves ? cost.moves : cost.depth; depth > deepest) {
            deepest = depth;
            starts.push_back(count);
        }
    }
    return starts;
}

} // namespace

LessonRun::LessonRun(LessonSetup setup, const Judge& judge, const CancelCheck& cancelled) : m_setup(std::move(setup)) {
    const Board& board = m_setup.board;
    if (!canShowMistakes(board))
        std::erase_if(m_setup.searches, [](const SearchChoice& choice) { return choice.mistake != nullptr; });
    if (m_setup.searches.empty())
        m_setup.searches = {usualSearchFor(board)};

    m_depthLimit = m_setup.methodOf(usualSearchFor(board), judge).depthLimit;
    const auto searchBy = [&](SearchChoice choice) {
        auto search = std::make_shared<RecordedSearch>(board, m_setup.methodOf(choice, judge));
        if (m_setup.trace)
            m_sides.empty() ? search->breakTiesAs(*m_setup.trace) : search->replay(*m_setup.trace);
        search->run(RecordedSearch::maxEntriesFor(board), cancelled);
        return search;
    };
    for (const SearchChoice& choice : m_setup.searches)
        m_sides.push_back({std::make_shared<const learn::StateGraph>(learn::StateGraph::ofEntries(searchBy(choice)))});

    if (m_setup.isRightBesideWrong()) {
        m_comparison = learn::compare(search(0), search(1));
        m_sides.back().effect = m_comparison.effect;
        m_passesTheLimit = search(0).answer().value_or(Cost()).depth > judge.depthLimit;
    } else if (m_setup.mistake()) {
        const std::shared_ptr<const RecordedSearch> usual = searchBy(usualSearchFor(board));
        for (int side = 0; side < sideCount(); ++side)
            if (m_setup.searches[side].mistake)
                m_sides[side].effect = learn::compare(*usual, search(side)).effect;
    }
    m_depthStarts = depthStartsOf(search(0));
}

int LessonRun::sideWithMoreStates() const {
    return search(sideCount() - 1).takingSteps().size() > search(0).takingSteps().size() ? 1 : 0;
}

const std::vector<int>& LessonRun::stateStarts() const {
    return search(sideWithMoreStates()).takingSteps();
}

int LessonRun::length(Pace pace) const {
    return pace == Pace::ByLine ? std::max(search(0).lastStep(), search(sideCount() - 1).lastStep())
                                : static_cast<int>(stateStarts().size());
}

Timeline::Steps LessonRun::steps(Pace pace) const {
    return pace == Pace::ByLine ? Timeline::Steps::ofSentences(length(pace)) : Timeline::Steps::ofStates(length(pace));
}

int LessonRun::stepAt(int side, Pace pace, int position) const {
    const std::vector<int>& taking = search(side).takingSteps();
    if (pace == Pace::ByLine)
        return std::min(position, search(side).lastStep());
    return position < std::ssize(taking) ? taking[position] - 1 : search(side).lastStep();
}

int LessonRun::statesTakenAt(int side, Pace pace, int position) const {
    const std::vector<int>& taking = search(side).takingSteps();
    return static_cast<int>(std::ranges::upper_bound(taking, stepAt(side, pace, position)) - taking.begin());
}

int LessonRun::converted(Pace from, int position) const {
    const int side = sideWithMoreStates();
    return from == Pace::ByLine ? statesTakenAt(side, from, position) : stepAt(side, from, position);
}

std::vector<int> LessonRun::depthStarts(Pace pace) const {
    std::vector<int> starts = m_depthStarts;
    if (pace == Pace::ByLine)
        for (int& start : starts)
            start = search(0).takingSteps()[start - 1];
    return starts;
}

} // namespace tiltbox::gui
