// Where the parts of a picture go.
#pragma once

#include "gui/render/picture.h"
#include "gui/render/viewport.h"

#include "gui/render/strip.h"
#include <QFont>

namespace tiltbox::gui {

struct PictureLayout {
    static constexpr int kMargin = 24;
    static constexpr int kRuler = 26;
    static constexpr int kListedLineHeight = 21;

    /// A board with its title and its rulers, and its cells.
    struct BoardPlace {
        QRect room;
        Viewport view;
    };

    /// A rectangle is empty if the picture lacks that part.
    struct Parts {
        QRect header;
        std::vector<BoardPlace> boards;
        QRect graph;
        QRect sentence;
        /// Its title is just above it.
        QRect queue;
    };

    explicit PictureLayout(const Picture& picture);
    static QFont legendFont();
    static QFont fontOf(const ListedLine& line);
    static int indentOf(const ListedLine& line) { return 4 + 16 * line.indent; }

    QSize size;
    std::vector<Parts> panes;
    QRect pseudocode;
    QRect conclusion;
    QRect footnote;
    QRect legend;
    std::optional<Strip> strip;
    QPoint stripCorner;

private:
    /// Adds what goes beside and under the panes, which fill `all`.
    void layOutAround(const Picture& picture, QRect all);
};

} // namespace tiltbox::gui
