// The timeline as a slider: segments that fill up as a path is played, or a bar for each depth of a search.
#pragma once

#include "puzzle/internal/legs.h"

#include <QAbstractSlider>

namespace tiltbox::gui {

class TimelineTrack : public QAbstractSlider {
    Q_OBJECT

public:
    struct Shape {
        int length = 0;
        /// The positions at which one segment ends and the next begins.
        std::vector<int> breaks;
        /// If there are any, one for each position, in place of segments.
        std::vector<std::uint64_t> bars;
        /// A position that is marked as a fault.
        std::optional<int> fault;

        static Shape ofLegs(std::span<const Leg> legs);
    };

    TimelineTrack();

    /// It signals nothing.
    void show(Shape shape, int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void paintSegments(QPainter& painter) const;
    void paintBars(QPainter& painter) const;

    Shape m_shape;
};

} // namespace tiltbox::gui
