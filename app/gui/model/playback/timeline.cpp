#include "gui/model/playback/timeline.h"

#include "gui/model/playback/pace.h"
#include "gui/puzzles/puzzle_look.h"
#include "puzzle/puzzle.h"

#include <cmath>

namespace tiltbox::gui {

Timeline::Timeline(Document& document, LiveSolver& solver, LiveFrontier& frontier)
    : m_document(document), m_solver(solver), m_frontier(frontier) {
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(16);
    connect(&m_frameTimer, &QTimer::timeout, this, &Timeline::advance);
    connect(&document, &Document::boardChanged, this, &Timeline::rest);
    connect(&solver, &LiveSolver::changed, this, &Timeline::followSolver);
    connect(&frontier, &LiveFrontier::changed, this, &Timeline::followSolver);
}

void Timeline::followSolver() {
    if (m_awaitsSearch) {
        replaySearch();
    } else if (m_isAtRest) {
        loadAnswer();
    } else if (m_track == Track::Search) {
        // The steps may have changed from depths to costs, or back.
        const int depthBefore = depth();
        const bool hasSameSteps = m_wave == m_frontier.current();
        loadSearch();
        if (!hasSameSteps || m_position > m_length)
            m_time = m_position = positionOfDepth(depthBefore);
    }
    emit changed();
}

bool Timeline::missesBetterSolution() const {
    const Answer* answer = m_solver.current();
    if (m_isAtRest || !answer || !answer->solution)
        return false;
    if (m_track == Track::Search)
        return !answer->result.isProved();
    return m_track == Track::Solution && m_path && m_path != answer->solution &&
           m_path->costAfter(m_length) > answer->result.bestCost();
}

void Timeline::load(Track track, std::shared_ptr<const PlayedPath> path, int length) {
    m_track = track;
    m_path = std::move(path);
    m_wave.reset();
    m_length = m_path ? m_path->length() : length;
    m_time = m_position = 0;
    m_isPlaying = false;
    m_frameTimer.stop();
}

void Timeline::loadSearch() {
    const Answer* answer = m_solver.current();
    m_wave = answer ? m_frontier.current() : nullptr;
    m_length = answer ? searchStepCount(answer->result, m_wave.get()) : 0;
}

int Timeline::positionOfDepth(int depth) const {
    int position = depth;
    if (m_wave) {
        position =
            static_cast<int>(std::ranges::lower_bound(m_wave->costs(), Cost{depth, 0}) - m_wave->costs().begin());
    } else if (m_path) {
        const Puzzle& puzzle = puzzleOf(m_path->board());
        position = 0;
        for (int reached = 0; reached < depth && position < m_length; ++position)
            reached += puzzle.costOf(m_path->moves()[position]).depth;
    }
    return std::clamp(position, 0, m_length);
}

int Timeline::positionOfPush(bool isNext) const {
    if (isNext)
        return positionOfDepth(depth() + 1);
    const int last = positionOfDepth(depth());
    return last < m_position ? last : positionOfDepth(depth() - 1);
}

void Timeline::loadAnswer() {
    // With no solution there is the search to step through, which shows why.
    const Answer* answer = m_solver.current();
    load(answer && !answer->solution ? Track::Search : Track::Solution, answer ? answer->solution : nullptr, 0);
    if (m_track == Track::Search)
        loadSearch();
}

void Timeline::rest() {
    m_isAtRest = true;
    m_awaitsSearch = false;
    loadAnswer();
    emit changed();
}

void Timeline::leaveRest() {
    m_isAtRest = m_awaitsSearch = false;
    emit changed();
}

void Timeline::seek(int position) {
    position = std::clamp(position, 0, m_length);
    // A replayed search stays on the timeline at its first step, so that it can be stepped through again.
    const Answer* answer = m_solver.current();
    const bool isOwnTrack = m_track == Track::Solution || (m_track == Track::Search && !(answer && answer->solution));
    const bool isAnimated = m_path ? std::abs(position - m_position) == 1 : m_wave && position == m_position + 1;
    if (position == 0 && isOwnTrack && !isAnimated) {
        rest();
        return;
    }
    m_isPlaying = false;
    m_time = isAnimated ? std::clamp(m_time, position - 1.0, position + 1.0) : position;
    m_position = position;
    leaveRest();
    animate();
}

bool Timeline::offersSolution() const {
    const Answer* answer = m_solver.current();
    return m_track == Track::Search && m_position == m_length && !m_isPlaying && answer && answer->result.isSolved();
}

void Timeline::setPlaying(bool playing) {
    if (playing && offersSolution())
        rest();
    if (playing && m_position == m_length)
        m_time = m_position = 0;
    m_isPlaying = playing && m_length > 0;
    if (m_isPlaying) {
        leaveRest();
        animate();
    }
    emit changed();
}

void Timeline::standStill() {
    if (!m_frameTimer.isActive())
        return;
    m_time = m_position;
    endAnimation();
}

void Timeline::setSpeed(double speed) {
    m_speed = std::clamp(speed, kSpeeds.front(), kSpeeds.back());
    emit changed();
}

void Timeline::showSolution(int position) {
    if (m_track != Track::Solution)
        rest();
    seek(position);
}

void Timeline::showPath(std::shared_ptr<const PlayedPath> path, int position, std::optional<int> from) {
    load(Track::OtherPath, std::move(path), 0);
    m_position = std::min(position, m_length);
    m_time = std::min(from.value_or(m_position), m_length);
    leaveRest();
    animate();
}

void Timeline::showLesson(int stepCount) {
    load(Track::Lesson, nullptr, stepCount);
    leaveRest();
}

void Timeline::replaySearch() {
    rest();
    m_awaitsSearch = m_solver.isRunning() || m_frontier.isWorking();
    const Answer* answer = m_solver.current();
    if (m_awaitsSearch || !answer || !answer->result.isProved() ||
        searchStepCount(answer->result, m_frontier.current().get()) == 0)
        return;
    load(Track::Search, nullptr, 0);
    loadSearch();
    setPlaying(true);
}

double Timeline::stepsPerSecond() const {
    if (m_track == Track::Search)
        return m_speed * searchStepsPerSecond(m_length, m_wave.get());
    if (m_track == Track::Lesson)
        return m_speed * kLessonStepsPerSecond;
    return m_speed * lookOf(m_document.board().kind()).timing.movesPerSecond;
}

void Timeline::animate() {
    m_sinceFrame.start();
    m_frameTimer.start();
}

void Timeline::advance() {
    const double stride = stepsPerSecond() * static_cast<double>(m_sinceFrame.restart()) / 1000;
    const double goal = m_isPlaying ? m_length : m_position;
    m_time = std::clamp(goal, m_time - stride, m_time + stride);
    const int before = m_position;
    if (m_isPlaying)
        m_position = static_cast<int>(std::ceil(m_time));
    if (m_time == goal)
        endAnimation();
    else
        emit before == m_position ? moved() : changed();
}

void Timeline::endAnimation() {
    m_frameTimer.stop();
    m_isPlaying = false;
    if (m_position == 0 && m_track == Track::Solution)
        rest();
    emit changed();
}

} // namespace tiltbox::gui
