// Everything that is drawn of a state graph at one moment.
#pragma once

#include "learn/internal/state_graph.h"

#include <QString>

namespace tiltbox::gui {

struct GraphScene {
    /// Where a state stands in the search at this moment.
    enum class Standing : std::uint8_t { Hidden, Ahead, InFrontier, Behind, Replaced };

    /// Null while there is none.
    std::shared_ptr<const learn::StateGraph> graph;
    /// The edges of the path that is picked out.
    std::vector<int> route;
    /// The state that has a ring.
    int current = learn::kNone;
    /// The frontier's column. With neither this nor a step, the whole search is shown alike.
    std::optional<int> column;
    /// Whether the states after that column are left out, for they would give the answer away.
    bool hidesTheRest = false;
    /// Line by line: the search's step. The frontier is then its queue, and later states are not drawn.
    std::optional<int> step;
    /// Line by line: whether this step's move is where the wrong search goes wrong.
    bool isStepWrong = false;
    int pointed = learn::kNone;
    /// By node: whether no win follows it. Empty if that is not known.
    std::vector<bool> isLost;

    Standing standingOf(int node) const;
    /// The state that the route has after so many edges, or `kNone` if it is shorter.
    int nodeOnRoute(int edges) const;
};

/// For `GraphScene::isLost`. It may take half a second.
std::vector<bool> lostStatesOf(const learn::StateGraph& graph, const CancelCheck& cancelled);

/// Which states it has, as the words that follow their count.
QString describeExtent(const learn::StateGraph& graph);

} // namespace tiltbox::gui
