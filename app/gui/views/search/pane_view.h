// One search in the window: its board and its graph, with what a lesson says of it above and below them.
#pragma once

#include "gui/base/widgets.h"
#include "gui/views/common/canvas.h"
#include "gui/views/search/graph_view.h"

#include <QSplitter>

namespace tiltbox::gui {

class PaneView : public QFrame {
    Q_OBJECT

public:
    PaneView(Workspace& workspace, int pane);

    Canvas& canvas() const { return *m_canvas; }
    GraphView& graph() const { return *m_graph; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    Workspace& m_workspace;
    int m_pane;
    QWidget* m_header = new QWidget;
    QBoxLayout* m_headerLayout = new QBoxLayout(QBoxLayout::TopToBottom, m_header);
    QLabel* m_heading;
    QLabel* m_outcome;
    QLabel* m_code;
    Canvas* m_canvas;
    GraphView* m_graph;
    QSplitter* m_splitter = new QSplitter;
    QLabel* m_sentence;
    /// What the splitter was last divided for: the view and the count of panes.
    std::pair<View, int> m_dividedFor{View::Board, 0};
};

} // namespace tiltbox::gui
