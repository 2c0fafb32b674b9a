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
    m_depthStarts = depthStartsOf(search(0));
    alignSides();

    if (m_setup.isRightBesideWrong()) {
        m_comparison = learn::compare(search(0), search(1));
        for (std::optional<learn::Difference>* fault : {&m_comparison.firstDifference, &m_comparison.loss})
            if (*fault)
                (*fault)->step = positionOf(1, (*fault)->step);
        m_sides.back().effect = m_comparison.effect;
        m_passesTheLimit = search(0).answer().value_or(Cost()).depth > judge.depthLimit;
    } else if (m_setup.mistake()) {
        const std::shared_ptr<const RecordedSearch> usual = searchBy(usualSearchFor(board));
        for (int side = 0; side < sideCount(); ++side)
            if (m_setup.searches[side].mistake)
                m_sides[side].effect = learn::compare(*usual, search(side)).effect;
    }
}

void LessonRun::alignSides() {
    for (int taken = 0;; ++taken) {
        int most = 0;
        for (int side = 0; side < sideCount(); ++side)
            most = std::max(most, stepAt(side, Pace::ByState, taken + 1) - stepAt(side, Pace::ByState, taken));
        if (most == 0)
            return;
        m_stateStarts.push_back(m_lineCount + 1);
        m_lineCount += most;
    }
}

int LessonRun::length(Pace pace) const {
    return pace == Pace::ByLine ? m_lineCount : static_cast<int>(m_stateStarts.size());
}

Timeline::Steps LessonRun::steps(Pace pace) const {
    return pace == Pace::ByLine ? Timeline::Steps::ofSentences(length(pace)) : Timeline::Steps::ofStates(length(pace));
}

int LessonRun::stepAt(int side, Pace pace, int position) const {
    const std::vector<int>& taking = search(side).takingSteps();
    const int taken = pace == Pace::ByLine ? converted(pace, position) : position;
    const int lastOfState = taken < std::ssize(taking) ? taking[taken] - 1 : search(side).lastStep();
    if (pace == Pace::ByState || taken == 0 || taken > std::ssize(taking))
        return lastOfState;
    return std::min(lastOfState, taking[taken - 1] + position - m_stateStarts[taken - 1]);
}

int LessonRun::positionOf(int side, int step) const {
    const std::vector<int>& taking = search(side).takingSteps();
    const auto taken = std::ranges::upper_bound(taking, step) - taking.begin();
    return taken == 0 ? 0 : m_stateStarts[taken - 1] + step - taking[taken - 1];
}

int LessonRun::statesTakenAt(int side, Pace pace, int position) const {
    return std::min(pace == Pace::ByLine ? converted(pace, position) : position,
                    static_cast<int>(search(side).takingSteps().size()));
}

int LessonRun::converted(Pace from, int position) const {
    if (from == Pace::ByLine)
        return static_cast<int>(std::ranges::upper_bound(m_stateStarts, position) - m_stateStarts.begin());
    return position < std::ssize(m_stateStarts) ? m_stateStarts[position] - 1 : m_lineCount;
}

std::vector<int> LessonRun::depthStarts(Pace pace) const {
    std::vector<int> starts = m_depthStarts;
    if (pace == Pace::ByLine)
        for (int& start : starts)
            start = m_stateStarts[start - 1];
    return starts;
}

} // namespace tiltbox::gui
