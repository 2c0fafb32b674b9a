// Some states as a row of small boards: as many as fit.
#pragma once

#include "gui/model/workspace.h"

#include <QWidget>

namespace tiltbox::gui {

class StateStrip : public QWidget {
    Q_OBJECT

public:
    explicit StateStrip(const Workspace& workspace);

    void showStates(const Board& board, std::vector<ReachedState> states, bool hasMore);
    const std::vector<ReachedState>& states() const { return m_states; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Of the state with this index. They shrink so that all fit, but only so far.
    QRectF rectOf(std::size_t index) const;
    std::size_t shownCount() const;

    const Workspace& m_workspace;
    Board m_board;
    std::vector<ReachedState> m_states;
    bool m_hasMore = false;
};

} // namespace tiltbox::gui
