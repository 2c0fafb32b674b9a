#include "gui/views/search/stage.h"

namespace tiltbox::gui {

Stage::Stage(Workspace& workspace)
    : m_workspace(workspace), m_panes{new PaneView(workspace, 0), new PaneView(workspace, 1)} {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(2);
    for (PaneView* pane : m_panes) {
        m_layout->addWidget(pane, 1);
        const auto notePointer = [this, pane] {
            if (pane->canvas().underMouse() || pane->graph().underMouse())
                m_wasGraphPointedAtLast = pane->graph().underMouse();
            emit viewChanged();
        };
        connect(&pane->canvas(), &Canvas::viewChanged, this, notePointer);
        connect(&pane->graph(), &GraphView::viewChanged, this, notePointer);
    }
    connect(&workspace, &Workspace::changed, this, &Stage::refresh);
    refresh();
}

void Stage::refresh() {
    const View view = m_workspace.view();
    // A graph is wide, so two of them go one above the other.
    m_layout->setDirection(view == View::Board ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_panes.back()->setVisible(m_workspace.paneCount() > 1);
    setFocusProxy(view == View::Graph ? static_cast<QWidget*>(&m_panes.front()->graph()) : &canvas());
}

bool Stage::zoomsGraph() const {
    return m_workspace.view() == View::Graph || (m_workspace.view() == View::Both && m_wasGraphPointedAtLast);
}

int Stage::zoomPercent() const {
    return zoomsGraph() ? m_panes.front()->graph().zoomPercent() : canvas().zoomPercent();
}

void Stage::zoomBy(double factor) {
    for (const PaneView* pane : std::span(m_panes).first(m_workspace.paneCount()))
        zoomsGraph() ? pane->graph().zoomBy(factor) : pane->canvas().zoomBy(factor);
}

void Stage::fit() {
    for (const PaneView* pane : m_panes) {
        pane->canvas().fit();
        if (m_workspace.view() != View::Board)
            pane->graph().fit();
    }
}

QString Stage::describePointed() const {
    for (int pane = 0; pane < m_workspace.paneCount(); ++pane) {
        if (QString state = m_panes[pane]->graph().describePointed(); !state.isEmpty())
            return state;
        if (const std::optional<Position> cell = m_panes[pane]->canvas().pointedCell())
            return m_workspace.describeCell(*cell, pane);
    }
    return {};
}

} // namespace tiltbox::gui
