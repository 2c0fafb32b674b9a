#include "gui/model/play/box_selection.h"

#include "puzzle/internal/box_drag.h"

namespace tiltbox::gui {

BoxSelection::BoxSelection() {
    connect(&m_job, &Job::failed, this, &BoxSelection::failed);
}

void BoxSelection::press(const Board& board, const State& state, Position box) {
    m_wasSelected = m_box && m_box->at == box;
    if (!m_wasSelected) {
        m_box = {box};
        const auto work = [board, state, box](const JobContext& context) {
            return cellsBoxCanReach(board, state, box, context.cancelCheck());
        };
        m_job.start(work, [this](std::vector<Position> cells) {
            m_box->reach = std::move(cells);
            emit changed();
        });
    }
    m_box->draggedTo = box;
    emit changed();
}

void BoxSelection::dragTo(Position cell) {
    if (m_box && m_box->draggedTo && std::exchange(m_box->draggedTo, cell) != cell)
        emit changed();
}

void BoxSelection::release() {
    const std::optional<Position> to = m_box ? std::exchange(m_box->draggedTo, std::nullopt) : std::nullopt;
    if (to && *to != m_box->at)
        emit dropped(*to);
    else if (to && m_wasSelected)
        clear();
}

void BoxSelection::clear() {
    m_box.reset();
    m_job.drop();
    emit changed();
}

} // namespace tiltbox::gui
