#include "gui/render/graph_scene.h"

#include "design/internal/difficulty/profile.h"
#include "gui/base/words.h"

namespace tiltbox::gui {

GraphScene::Standing GraphScene::standingOf(int node) const {
    if (step) {
        const learn::RecordedSearch::Entry& entry = graph->entryOf(node);
        if (entry.queuedAt > *step)
            return Standing::Hidden;
        if (entry.removedAt > *step)
            return Standing::InFrontier;
        return entry.replacedBy == learn::kNone ? Standing::Behind : Standing::Replaced;
    }
    const int own = graph->nodes()[node].column;
    if (!column || own < *column)
        return Standing::Behind;
    if (own == *column)
        return Standing::InFrontier;
    return hidesTheRest ? Standing::Hidden : Standing::Ahead;
}

int GraphScene::nodeOnRoute(int edges) const {
    if (edges == 0)
        return 0;
    return edges <= std::ssize(route) ? graph->edges()[route[edges - 1]].to : learn::kNone;
}

std::vector<bool> lostStatesOf(const learn::StateGraph& graph, const CancelCheck& cancelled) {
    // With no solution, a mark on every state would say nothing.
    if (graph.solutionCount() == 0)
        return {};
    std::vector<State> states;
    states.reserve(graph.nodes().size());
    for (const learn::StateGraph::Node& node : graph.nodes())
        states.push_back(graph.search().stateOf(node.entry));
    return whichAreLost(graph.search().board(), states, cancelled);
}

QString describeExtent(const learn::StateGraph& graph) {
    switch (graph.extent()) {
    case learn::StateGraph::Extent::AroundSolution:
        return Text::tr("are drawn, of many more: the solution and its neighbours");
    case learn::StateGraph::Extent::Beginning: return Text::tr("are the first of a larger search");
    case learn::StateGraph::Extent::Whole: break;
    }
    return graph.solutionCount() > 0 ? Text::tr("are reached before the search stops at its win")
                                     : Text::tr("can be reached, and none of them wins");
}

} // namespace tiltbox::gui
