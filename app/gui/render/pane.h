// One search or solution as it is shown: on boards, as a graph, or both. A comparison has two.
#pragma once

#include "gui/render/graph_scene.h"
#include "gui/render/scene.h"

namespace tiltbox::gui {

enum class View : std::uint8_t { Board, Both, Graph };

/// A line of pseudocode, or an entry of a queue.
struct ListedLine {
    /// What its background says of it.
    enum class Mark : std::uint8_t { None, Current, OfRight, OfWrong, Differs };

    QString text;
    Mark mark = Mark::None;
    Tone tone = Tone::Plain;
    int indent = 0;
};

struct QueueListing {
    QString title;
    std::vector<ListedLine> rows;
};

/// What a lesson says around a pane. All are empty outside a lesson.
struct PaneWords {
    /// The search's name, and its answer and count of states.
    QString heading;
    QString outcome;
    Tone tone = Tone::Plain;
    /// Line by line: what happens in this step, and the queue after it.
    QString sentence;
    QueueListing queue;
};

struct Pane {
    /// One, or the two heatmaps.
    std::vector<Scene> boards;
    GraphScene graph;
    PaneWords words;
};

inline QColor fillOf(ListedLine::Mark mark, const Theme& theme) {
    const std::array<QColor, 5> fills{Qt::transparent, theme.accentWash, mixed(theme.panel, theme.good, 0.2),
                                      mixed(theme.panel, theme.bad, 0.2), mixed(theme.panel, theme.warning, 0.25)};
    return fills[static_cast<std::size_t>(mark)];
}

} // namespace tiltbox::gui
