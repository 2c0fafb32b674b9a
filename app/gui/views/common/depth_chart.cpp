#include "gui/views/common/depth_chart.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"

#include "messages/messages.h"
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace tiltbox::gui {

DepthChart::DepthChart(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("depthChart");
    setAccessibleName(tr("States at each depth"));
    setMinimumSize(60, 30);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(&workspace, &Workspace::changed, this, qOverload<>(&QWidget::update));
}

QString DepthChart::describeLayer(const Workspace& workspace, int depth) {
    const PuzzleKind kind = workspace.document.board().kind();
    const auto states = workspace.frontier.latest() ? textbookStates : solversStates;
    return Text::tr("%1 after %2").arg(states(kind, workspace.layers()[depth]), describeDepth(kind, depth));
}

int DepthChart::depthAt(double x) const {
    const auto count = static_cast<int>(layers().size());
    return std::clamp(static_cast<int>(x * count / width()), 0, std::max(0, count - 1));
}

void DepthChart::paintEvent(QPaintEvent* /*event*/) {
    const std::span<const std::uint64_t> counts = layers();
    if (counts.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setOpacity(m_workspace.solver.isDimmed() ? 0.35 : 1);
    const auto most = static_cast<double>(std::max<std::uint64_t>(1, std::ranges::max(counts)));
    const auto current = static_cast<std::size_t>(m_workspace.timeline.depth());
    // With more depths than room, a bar shows the largest of several.
    const std::size_t bars = std::min<std::size_t>(counts.size(), width() / 3);
    const double pitch = static_cast<double>(width()) / static_cast<double>(bars);
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const std::size_t first = bar * counts.size() / bars;
        const std::size_t end = (bar + 1) * counts.size() / bars;
        const double tall =
            std::max(2.0, height() * static_cast<double>(std::ranges::max(counts.subspan(first, end - first))) / most);
        QColor colour = mixed(theme().accent, theme().panel, 0.55);
        if (!m_workspace.timeline.isAtRest() && current < end)
            colour = current >= first ? theme().accent : theme().line;
        const double gap = std::min(1.5, pitch / 8);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(pitch * static_cast<double>(bar) + gap, height() - tall, pitch - 2 * gap, tall),
                                2 * gap, 2 * gap);
    }
}

void DepthChart::mouseMoveEvent(QMouseEvent* event) {
    Timeline& timeline = m_workspace.timeline;
    if (!layers().empty())
        timeline.seek(timeline.positionOfDepth(depthAt(event->position().x())));
}

bool DepthChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || layers().empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int depth = depthAt(help->pos().x());
    QToolTip::showText(help->globalPos(), describeLayer(m_workspace, depth), this);
    return true;
}

} // namespace tiltbox::gui
