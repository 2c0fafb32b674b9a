#include "gui/views/common/timeline_bar.h"

#include "gui/puzzles/names.h"
#include "puzzle/internal/facts.h"

namespace tiltbox::gui {

TimelineBar::TimelineBar(const ActionSet& actions) {
    setObjectName("timelineBar");
    QHBoxLayout* row = makeRow({}, 0);
    for (const char* id : {"first", "back", "play", "forward", "last"}) {
        QToolButton* button = makeToolButton(actions[id]);
        button->setProperty("round", id == std::string_view("play"));
        row->addWidget(button);
    }
    m_label->setIndent(10);
    m_speed->setIndent(10);
    row->addWidget(m_label);
    row->addWidget(m_track, 1);
    row->addWidget(m_speed);
    row->setContentsMargins(10, 8, 16, 8);
    setLayout(row);
    connect(m_track, &QAbstractSlider::valueChanged, this, &TimelineBar::positionChosen);
}

void TimelineBar::show(const Timeline& timeline, TimelineTrack::Shape shape, const std::function<QString(int)>& label) {
    m_label->setText(label(timeline.position()));
    const QFontMetrics metrics = m_label->fontMetrics();
    int widest = 0;
    for (const int position : {timeline.position(), std::max(0, timeline.length() - 1), timeline.length()})
        widest = std::max(widest, metrics.horizontalAdvance(label(position).replace(QRegularExpression("\\d"), "0")));
    m_label->setFixedWidth(widest + 26);
    showNote(m_speed, timeline.speed() == 1 ? QString() : tr("Speed %1×").arg(timeline.speed()), Tone::Muted);
    m_track->show(std::move(shape), timeline.position());
}

void TimelineBar::showRoute(const Timeline& timeline, const Route* route, bool hidesLength) {
    TimelineTrack::Shape shape;
    if (route && !hidesLength)
        shape = TimelineTrack::Shape::ofLegs(route->legs());
    show(timeline, std::move(shape), [&](int position) {
        if (!route)
            return tr("Start");
        const PlayedPath& path = route->path();
        position = std::min(position, path.length());
        // Where the board shows one leg alone, the words say which.
        const bool hasLegAhead = !hidesLength && position < path.length();
        if (hasLegAhead && route->hasSeveralBoxes() && (position > 0 || !route->isDrawnWhole()))
            return tr("Leg %1 of %2").arg(route->legAfter(position) + 1).arg(route->legs().size());
        if (hasLegAhead && !route->isDrawnWhole() && !factsOf(path.board()).movesUnit)
            return tr("Next: tilt %1 of %2").arg(position + 1).arg(path.length());
        if (position == 0)
            return tr("Start");
        if (factsOf(path.board()).movesUnit)
            return hidesLength ? tr("Move %1").arg(position) : tr("Move %1 of %2").arg(position).arg(path.length());
        return afterDepthInWords(path.board().kind(), position);
    });
}

void TimelineBar::showDepths(const Timeline& timeline, PuzzleKind puzzle, std::span<const std::uint64_t> counts) {
    show(timeline, {.length = std::max(0, static_cast<int>(counts.size()) - 1), .bars = {counts.begin(), counts.end()}},
         [puzzle](int depth) { return afterDepthInWords(puzzle, depth); });
}

} // namespace tiltbox::gui
