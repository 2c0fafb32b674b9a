// One search or solution as it is shown: on boards, as a graph, or both. A lesson with a mistake has two.
#pragma once

#include "gui/render/graph_scene.h"
#include "gui/render/scene.h"

namespace tiltbox::gui {

enum class View : std::uint8_t { Board, Both, Graph };

/// What a lesson says around a pane. All are empty outside a lesson, and all but the sentence where there is one pane.
struct PaneWords {
    QString heading;
    /// The search's answer.
    QString outcome;
    /// The line of pseudocode in which the two differ.
    QString code;
    /// What happens in this step.
    QString sentence;
    bool isWrong = false;
};

struct Pane {
    /// One, or the two heatmaps.
    std::vector<Scene> boards;
    GraphScene graph;
    PaneWords words;
};

} // namespace tiltbox::gui
