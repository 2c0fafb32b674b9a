// The usual search as a graph of its states.
#pragma once

#include "gui/views/search/graph_view.h"
#include "gui/views/search/search_page.h"

#include <QCheckBox>

namespace tiltbox::gui {

class GraphPage final : public SearchPage {
    Q_OBJECT

public:
    GraphPage(Workspace& workspace, const ActionSet& actions);

    Timeline& timeline() const override { return m_graph.timeline; }
    void setWanted(bool wanted) override { m_graph.setWanted(wanted); }
    void refresh(TimelineBar& timelineBar) override;
    QString title() const override;
    void fill(Picture& picture) const override;
    void fill(Film& film) const override;

private:
    GraphScene scene() const;
    QString solutionInWords(const learn::StateGraph& graph) const;
    void paintState(QPainter& painter, const QRect& room) const;

    SearchGraph& m_graph;
    GraphView* m_view;
    QLabel* m_count = makeHeadline("graphCount");
    QLabel* m_extent = makeNote({}, Tone::Muted, "graphExtent");
    QCheckBox* m_many;
    QWidget* m_explanation = new QWidget;
    QLabel* m_reading = makeNote({}, Tone::Plain, "graphReading");
    QLabel* m_solution = makeNote({}, Tone::Plain, "graphSolution");
    QToolButton* m_next;
    Preview* m_state;
};

} // namespace tiltbox::gui
