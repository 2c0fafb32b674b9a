// A solution as a numbered row of small boards: one for each tilt, or for each run of pushes with the walk before it.
#pragma once

#include "gui/base/theme.h"
#include "puzzle/internal/played_path.h"

#include <QSize>

class QPainter;

namespace tiltbox::gui {

class Strip {
public:
    /// Of a longer solution it shows the beginning, and says so.
    static constexpr int kMostSteps = 240;

    /// As many frames go in a row as fit in `width`, each with a board of about `side`.
    Strip(std::shared_ptr<const PlayedPath> solution, int width, int side);

    int rowCount() const { return (frameCount() + m_framesInARow - 1) / m_framesInARow; }
    int rowHeight() const;
    QSize size() const;
    void paintRow(QPainter& painter, int row, QPoint corner, double pixelRatio, const Theme& theme) const;

private:
    int frameCount() const { return std::min<int>(kMostSteps + 1, static_cast<int>(m_ends.size())); }
    void paintLabel(QPainter& painter, int frame, QPoint corner, const Theme& theme) const;

    std::shared_ptr<const PlayedPath> m_solution;
    /// The moves made by the end of each frame. The first frame is the start.
    std::vector<int> m_ends{0};
    double m_cellSize;
    QSize m_frameSize;
    int m_framesInARow;
};

} // namespace tiltbox::gui
