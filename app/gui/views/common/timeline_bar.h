// The controls under the stage: the transport buttons, where the timeline stands in words, and its track.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/widgets.h"
#include "gui/model/playback/timeline.h"
#include "gui/render/route.h"
#include "gui/views/common/timeline_track.h"

namespace tiltbox::gui {

class TimelineBar : public QFrame {
    Q_OBJECT

public:
    explicit TimelineBar(const ActionSet& actions);

    /// `label` words a position. It is also asked for the last, so that the track stays put.
    void show(const Timeline& timeline, TimelineTrack::Shape shape, const std::function<QString(int)>& label);
    /// A segment for each leg. With no route, or one whose length is a secret, the track is empty.
    void showRoute(const Timeline& timeline, const Route* route, bool hidesLength = false);
    /// A bar for each depth.
    void showDepths(const Timeline& timeline, PuzzleKind puzzle, std::span<const std::uint64_t> counts);
    void setLarge(bool isLarge) { scaleFont(m_label, isLarge ? 1.8 : 1.05, QFont::Bold); }

signals:
    void positionChosen(int position);

private:
    QLabel* m_label = makeLabel({}, Tone::Plain, "step");
    TimelineTrack* m_track = new TimelineTrack;
    QLabel* m_speed = makeLabel({}, Tone::Muted, "speed");
};

} // namespace tiltbox::gui
