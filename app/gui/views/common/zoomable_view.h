// What a board and a graph have in common on the stage.
#pragma once

#include "board/board.h"

#include <QWheelEvent>
#include <QWidget>

#include <cmath>

namespace tiltbox::gui {

class ZoomableView : public QWidget {
    Q_OBJECT

public:
    /// 100 is a cell, or a state of a graph, of this many pixels.
    static constexpr double kSizeAtFullZoom = 48;

    ZoomableView(const QString& accessibleName, const char* name) {
        setAccessibleName(accessibleName);
        setObjectName(name);
        setFocusPolicy(Qt::StrongFocus);
        setMouseTracking(true);
        setAttribute(Qt::WA_OpaquePaintEvent);
        setContextMenuPolicy(Qt::PreventContextMenu);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(120, 90);
    }

    /// The one that it is of; null if it shows nothing.
    virtual const Board* board() const = 0;
    virtual int zoomPercent() const = 0;
    void zoomBy(double factor) { zoomAround(QRectF(rect()).center(), factor); }
    /// Shows all of it, until the next zoom or pan.
    virtual void fit() = 0;
    /// The cell or the state under the pointer, or nothing.
    virtual QString describePointed() const = 0;

signals:
    /// What is pointed at, or the zoom, has changed.
    void viewChanged();

protected:
    virtual void zoomAround(QPointF point, double factor) = 0;
    virtual void panBy(QPointF shift) = 0;
    /// Nothing once the pointer has left.
    virtual void hover(std::optional<QPointF> point) = 0;

    void leaveEvent(QEvent* /*event*/) override { hover(std::nullopt); }

    /// Two fingers on a touchpad scroll; a wheel zooms.
    void wheelEvent(QWheelEvent* event) override {
        if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
            panBy(event->pixelDelta());
        else
            zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
        hover(event->position());
    }
};

} // namespace tiltbox::gui
