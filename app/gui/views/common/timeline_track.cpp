#include "gui/views/common/timeline_track.h"

#include "gui/render/heat.h"

#include <QMouseEvent>
#include <QPainter>

namespace tiltbox::gui {

TimelineTrack::Shape TimelineTrack::Shape::ofLegs(std::span<const Leg> legs) {
    // More would be too narrow to tell apart.
    constexpr std::size_t kMaxSegments = 100;
    Shape shape{legs.empty() ? 0 : legs.back().end};
    for (const Leg& leg : legs.first(legs.size() > kMaxSegments ? 0 : legs.size()))
        if (leg.begin > 0)
            shape.breaks.push_back(leg.begin);
    return shape;
}

TimelineTrack::TimelineTrack() {
    setObjectName("track");
    setAccessibleName(tr("Step"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(24, 34);
    setCursor(Qt::PointingHandCursor);
}

void TimelineTrack::show(Shape shape, int position) {
    m_shape = std::move(shape);
    const QSignalBlocker blocker(this);
    setRange(0, m_shape.length);
    setPageStep(std::max(1, m_shape.length / 10));
    setValue(position);
    update();
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    const double share = event->position().x() / width();
    setValue(m_shape.bars.empty() ? qRound(share * maximum()) : qFloor(share * (maximum() + 1)));
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().text, 1, Qt::DashLine) : QPen(Qt::NoPen));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(Qt::NoPen);
    m_shape.bars.empty() ? paintSegments(painter) : paintBars(painter);
}

void TimelineTrack::paintSegments(QPainter& painter) const {
    constexpr double kThickness = 9;
    const auto xOf = [this](int position) { return 1.0 * width() * position / std::max(1, maximum()); };
    const double top = (height() - kThickness) / 2;
    for (std::size_t index = 0; index <= m_shape.breaks.size(); ++index) {
        const double left = index == 0 ? 0 : xOf(m_shape.breaks[index - 1]);
        const double right = index == m_shape.breaks.size() ? width() : xOf(m_shape.breaks[index]);
        const double gap = std::min(1.5, (right - left) / 5);
        const QRectF segment(left + gap, top, right - left - 2 * gap, kThickness);
        painter.setBrush(mixed(theme().line, theme().accent, 0.08));
        painter.drawRoundedRect(segment, 3, 3);
        painter.setBrush(theme().accent);
        if (xOf(value()) > segment.left())
            painter.drawRoundedRect(segment & QRectF(0, 0, xOf(value()), height()), 3, 3);
    }
    if (m_shape.fault) {
        painter.setBrush(theme().bad);
        painter.drawRoundedRect(
            QRectF(std::clamp(xOf(*m_shape.fault) - 2, 0.0, width() - 4.0), top - 5, 4, kThickness + 10), 2, 2);
    }
}

void TimelineTrack::paintBars(QPainter& painter) const {
    const std::span<const std::uint64_t> counts = m_shape.bars;
    const auto most = static_cast<double>(std::max<std::uint64_t>(1, std::ranges::max(counts)));
    const auto current = static_cast<std::size_t>(value());
    // With more depths than room, a bar shows the largest of several.
    const std::size_t bars = std::min<std::size_t>(counts.size(), width() / 3);
    const double pitch = static_cast<double>(width()) / static_cast<double>(bars);
    const double gap = std::min(1.5, pitch / 8);
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const std::size_t first = bar * counts.size() / bars;
        const std::size_t end = (bar + 1) * counts.size() / bars;
        const double tall =
            6 + (height() - 6) * static_cast<double>(std::ranges::max(counts.subspan(first, end - first))) / most;
        const QColor reached =
            fillOf({.kind = current < end ? HeatCell::Frontier : HeatCell::Earlier, .level = 220}, theme());
        painter.setBrush(first <= current ? reached : theme().line);
        painter.drawRoundedRect(QRectF(pitch * static_cast<double>(bar) + gap, height() - tall, pitch - 2 * gap, tall),
                                2 * gap, 2 * gap);
    }
}

} // namespace tiltbox::gui
