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
    };

    explicit PictureLayout(const Picture& picture);
    static QFont legendFont();

    QSize size;
    std::vector<Parts> panes;
    QRect legend;
    std::optional<Strip> strip;
    QPoint stripCorner;
};

} // namespace tiltbox::gui
