// What the wheel means over the board and over the graph.
#pragma once

#include <QWheelEvent>

#include <cmath>

namespace tiltbox::gui {

/// Two fingers on a touchpad scroll; a wheel zooms.
inline bool scrolls(const QWheelEvent& event) {
    return event.phase() != Qt::NoScrollPhase && !event.modifiers().testFlag(Qt::ControlModifier);
}

inline double zoomFactorOf(const QWheelEvent& event) {
    return std::pow(1.2, event.angleDelta().y() / 120.0);
}

} // namespace tiltbox::gui
