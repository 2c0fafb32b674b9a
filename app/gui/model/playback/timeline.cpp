#include "gui/model/playback/timeline.h"

#include "gui/puzzles/puzzle_look.h"

namespace tiltbox::gui {

Timeline::Steps Timeline::Steps::ofMoves(const PlayedPath* path) {
    return path ? Steps{path->length(), lookOf(path->board().kind()).timing.movesPerSecond, true} : Steps();
}

Timeline::Timeline() {
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(16);
    connect(&m_frameTimer, &QTimer::timeout, this, &Timeline::advance);
}

void Timeline::load(const Steps& steps, int position) {
    m_steps = steps;
    m_time = m_position = std::clamp(position, 0, length());
    m_isPlaying = false;
    m_frameTimer.stop();
    emit changed();
}

void Timeline::resize(const Steps& steps) {
    m_steps = steps;
    m_position = std::min(m_position, length());
    m_time = std::min<double>(m_time, length());
    emit changed();
}

void Timeline::seek(int position) {
    position = std::clamp(position, 0, length());
    if (!m_steps.areAnimated || std::abs(position - m_position) != 1) {
        load(m_steps, position);
        return;
    }
    m_time = std::clamp(m_time, position - 1.0, position + 1.0);
    animateTo(position);
}

void Timeline::animateTo(int position) {
    constexpr double kMaxSeconds = 0.7;
    m_isPlaying = false;
    m_position = std::clamp(position, 0, length());
    m_haste = std::abs(m_position - m_time) / kMaxSeconds;
    animate();
}

void Timeline::playTo(int position) {
    constexpr double kMaxSeconds = 4;
    position = std::min(position, length());
    if (position <= m_position) {
        load(m_steps, position);
        return;
    }
    setPlaying(true);
    m_stop = position;
    m_haste = (position - m_position) / kMaxSeconds;
}

void Timeline::setPlaying(bool playing) {
    m_stop.reset();
    m_haste = 0;
    if (playing && m_position == length())
        m_time = m_position = 0;
    m_isPlaying = playing && length() > 0;
    animate();
}

void Timeline::standStill() {
    if (m_frameTimer.isActive())
        load(m_steps, m_position);
}

void Timeline::setSpeed(double speed) {
    m_speed = std::clamp(speed, 0.25, 16.0);
    emit changed();
}

void Timeline::animate() {
    m_sinceFrame.start();
    m_frameTimer.start();
    emit changed();
}

void Timeline::advance() {
    const double perSecond = std::max(m_speed * m_steps.perSecond, m_haste);
    const double stride = perSecond * static_cast<double>(m_sinceFrame.restart()) / 1000;
    const double goal = m_isPlaying ? std::min(length(), m_stop.value_or(length())) : m_position;
    m_time = std::clamp(goal, m_time - stride, m_time + stride);
    const int before = m_position;
    if (m_isPlaying)
        m_position = static_cast<int>(m_steps.areAnimated ? std::ceil(m_time) : std::floor(m_time));
    if (m_time == goal || (!m_isPlaying && !m_steps.areAnimated))
        load(m_steps, m_position);
    else
        emit before == m_position ? moved() : changed();
}

} // namespace tiltbox::gui
