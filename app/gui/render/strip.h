// A solution as a numbered row of small boards: one for each tilt, or for each run of pushes with the walk before it.
#pragma once

#include "gui/base/theme.h"
#include "puzzle/internal/played_path.h"

#include <QSize>

class QPainter;

namespace tiltbox::gui {

class Strip {
public:
    /// As many frames go in a row as fit in `width`, each with a board of about `side`. Of a solution that is too long
    /// for `height` it shows the beginning, and says so.
    Strip(std::shared_ptr<const PlayedPath> solution, int width, int height, int side);

    int rowCount() const { return (m_frameCount + m_framesInARow - 1) / m_framesInARow; }
    int rowHeight() const;
    QSize size() const;
    void paintRow(QPainter& painter, int row, QPoint corner, double pixelRatio, const Theme& theme) const;

private:
    void paintLabel(QPainter& painter, int frame, QPoint corner, const Theme& theme) const;

    std::shared_ptr<const PlayedPath> m_solution;
    /// The moves made by the end of each frame. The first frame is the start.
    std::vector<int> m_ends{0};
    double m_cellSize;
    QSize m_frameSize;
    int m_framesInARow;
    int m_frameCount;
};

} // namespace tiltbox::gui
