// The board, the state graph or both, with a title and a legend, as PNG or SVG.
#pragma once

#include "gui/render/pane.h"
#include "gui/render/route.h"

#include <QImage>

namespace tiltbox::gui {

struct Picture {
    static constexpr int kQueueRows = 6;

    /// One, or the two of a comparison.
    std::vector<Pane> panes;
    QString title;
    QString caption;
    /// The number of the first row and column.
    int origin = 1;
    Theme theme = lightTheme();
    View view = View::Board;
    bool hasCoordinates = true;
    /// If there is one, it is shown step by step in place of the panes' boards and graphs.
    std::shared_ptr<const Route> strip;

    // Of a lesson
    /// In place of that of the first pane's heat.
    std::shared_ptr<const Heat> legend;
    std::vector<ListedLine> pseudocode;
    /// A frame that has none yet keeps the room for it.
    std::optional<QString> conclusion;
    QString footnote;
};

/// What a picture can do without.
struct Omissions {
    bool title = false;
    /// The caption, the route, the marks of why there is no solution, and the graph, in which the solution stands out.
    bool answer = false;
    bool heat = false;
    bool coordinates = false;
};

Picture without(Picture picture, const Omissions& omissions);

/// Pictures of one board, one view and one kind of heatmap have one size, so they can be frames of an animation.
QImage renderImage(const Picture& picture, int scale);
QByteArray renderPng(const Picture& picture);
QByteArray renderSvg(const Picture& picture);

} // namespace tiltbox::gui
