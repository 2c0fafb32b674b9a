#include "gui/model/playback/solution_playback.h"

namespace tiltbox::gui {

SolutionPlayback::SolutionPlayback(Document& document, LiveSolver& solver, PathCheck& pathCheck)
    : m_solver(solver), m_pathCheck(pathCheck) {
    connect(&document, &Document::boardChanged, this, [this] { m_playsWhenReady = false; });
    connect(&solver, &LiveSolver::changed, this, &SolutionPlayback::follow);
    connect(&pathCheck, &PathCheck::changed, this, &SolutionPlayback::follow);
    connect(&timeline, &Timeline::changed, this, &SolutionPlayback::follow);
}

std::shared_ptr<const Route> SolutionPlayback::wantedRoute() const {
    if (isOfOwnPath())
        return m_pathCheck.route();
    return m_solver.current() ? m_solver.current()->solution : nullptr;
}

void SolutionPlayback::follow() {
    const std::shared_ptr<const Route> wanted = wantedRoute();
    // A better solution never interrupts the one that is being stepped through.
    const bool holdsOn = m_route && wanted && !m_prefersOwnPath && !timeline.isAtStart();
    if (wanted != m_route && !holdsOn) {
        m_route = wanted;
        timeline.load(Timeline::Steps::ofMoves(m_route ? &m_route->path() : nullptr));
    }
    if (m_route && std::exchange(m_playsWhenReady, false))
        timeline.setPlaying(true);
    m_prefersOwnPath = m_prefersOwnPath && !m_pathCheck.text().isEmpty();
    emit changed();
}

bool SolutionPlayback::missesBetterSolution() const {
    const Answer* answer = m_solver.current();
    return !isOfOwnPath() && m_route && answer && answer->solution && answer->solution != m_route &&
           answer->result.bestCost() < m_route->path().costAfter(timeline.length());
}

void SolutionPlayback::showSolution() {
    m_prefersOwnPath = false;
    rewind();
}

void SolutionPlayback::showOwnPath() {
    m_prefersOwnPath = true;
    m_playsWhenReady = false;
    follow();
}

void SolutionPlayback::rewind() {
    m_route.reset();
    timeline.load({});
}

void SolutionPlayback::play() {
    m_playsWhenReady = true;
    rewind();
}

} // namespace tiltbox::gui
