#include "gui/views/search/graph_bar.h"

#include "gui/base/words.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

GraphBar::GraphBar(Workspace& workspace, const ActionSet& actions) : m_workspace(workspace) {
    setProperty("onBackdrop", true);
    m_solution->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* row = makeRow(
        {m_extent, m_solution, makeToolButton(actions["previousSolution"]), makeToolButton(actions["nextSolution"])},
        4);
    row->setContentsMargins(16, 2, 10, 2);
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    setLayout(row);
    setMinimumHeight(2 * fontMetrics().lineSpacing() + 8);
    connect(&workspace, &Workspace::changed, this, &GraphBar::refresh);
    refresh();
}

QString GraphBar::solutionInWords(const learn::StateGraph& graph) const {
    const std::uint64_t count = graph.solutionCount();
    if (count == 0)
        return {};
    // Only a whole graph has them all, and only a proof makes those around the best known one optimal.
    QString pattern = tr("Optimal solution %1 of %2");
    const SearchResult& result = m_workspace.solver.current()->result;
    if (graph.extent() != learn::StateGraph::Extent::Whole)
        pattern = result.isSolved() && puzzleOf(graph.search().board()).costOf(graph.solution(0)) == result.cost
                      ? tr("Optimal solution %1 of the %2 in this graph")
                      : tr("Solution %1 of the %2 in this graph");
    QString text = pattern.arg(groupedDigits(m_workspace.graph.solutionNumber() + 1),
                               count == kCountless ? tr("very many") : groupedDigits(count));
    if (const int fork = m_workspace.graph.scene().fork; fork != learn::kNone)
        text += u'\n' + tr("It parts from the first (green) at move %1").arg(graph.nodes()[fork].column + 1);
    return text;
}

void GraphBar::refresh() {
    setVisible(m_workspace.view() != View::Board && m_workspace.mode() != Workspace::Mode::Lesson);
    const learn::StateGraph* graph = m_workspace.graph.current();
    if (!graph && m_workspace.graph.scene().graph)
        return;
    m_extent->setText(graph ? describeGraph(*graph) : QString());
    m_solution->setText(graph ? solutionInWords(*graph) : QString());
}

} // namespace tiltbox::gui
