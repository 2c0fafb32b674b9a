// The box that a player has clicked or is dragging, and where it can be pushed to.
#pragma once

#include "board/state.h"
#include "gui/base/job.h"

namespace tiltbox::gui {

class BoxSelection : public QObject {
    Q_OBJECT

public:
    struct Box {
        Position at;
        /// Where it can be pushed to, once that is known.
        std::optional<std::vector<Position>> reach;
        /// The cell under the pointer, while the button is held.
        std::optional<Position> draggedTo;
    };

    BoxSelection();

    const std::optional<Box>& box() const { return m_box; }
    bool isWorking() const { return m_job.isRunning(); }

    void press(const Board& board, const State& state, Position box);
    void dragTo(Position cell);
    void release();
    void clear();

signals:
    void changed();
    /// A drag has ended on another cell.
    void dropped(tiltbox::Position cell);
    void failed(const tiltbox::Problem& problem);

private:
    std::optional<Box> m_box;
    /// Whether the box that is pressed was selected before, so that a click lets go of it.
    bool m_wasSelected = false;
    Job m_job;
};

} // namespace tiltbox::gui
