// A solution as a numbered row of small boards: one for each tilt, or for each run of pushes with the walk before it.
#pragma once

#include "gui/base/theme.h"
#include "gui/render/route.h"

#include <QSize>

class QPainter;

namespace tiltbox::gui {

class Strip {
public:
    /// As many frames go in a row as fit in `width`, each with a board of about `side`. Of a solution that is too long
    /// for `height` it shows the beginning, and says so.
    Strip(std::shared_ptr<const Route> solution, int width, int height, int side);

    int rowCount() const { return (m_frameCount + m_framesInARow - 1) / m_framesInARow; }
    int rowHeight() const;
    QSize size() const;
    void paintRow(QPainter& painter, int row, QPoint corner, double pixelRatio, const Theme& theme) const;

private:
    void paintLabel(QPainter& painter, int frame, QPoint corner, const Theme& theme) const;

    std::shared_ptr<const Route> m_solution;
    /// One for each frame. The first is the start, with no moves.
    std::vector<Leg> m_legs;
    double m_cellSize;
    QSize m_frameSize;
    int m_framesInARow;
    int m_frameCount;
};

} // namespace tiltbox::gui
