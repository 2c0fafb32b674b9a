// The middle of the window: the board, the state graph or both, and in a lesson with a mistake two of each.
#pragma once

#include "gui/views/search/pane_view.h"

namespace tiltbox::gui {

class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Workspace& workspace);

    /// The board that is edited.
    Canvas& canvas() const { return m_panes.front()->canvas(); }

    // Zooming is of the graph where that is alone, or was pointed at last; else of the board.
    int zoomPercent() const;
    void zoomBy(double factor);
    void fit();
    /// The cell or the state under the pointer, or nothing.
    QString describePointed() const;

signals:
    /// What is pointed at, or the zoom, has changed.
    void viewChanged();

private:
    void refresh();
    bool zoomsGraph() const;

    Workspace& m_workspace;
    std::array<PaneView*, 2> m_panes;
    QBoxLayout* m_layout = new QBoxLayout(QBoxLayout::LeftToRight, this);
    bool m_wasGraphPointedAtLast = false;
};

} // namespace tiltbox::gui
