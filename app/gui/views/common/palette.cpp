#include "gui/views/common/palette.h"

#include "gui/base/widgets.h"

namespace tiltbox::gui {

Palette::Palette(const ActionSet& actions, Qt::Orientation orientation) {
    setObjectName("palette");
    const bool isUpright = orientation == Qt::Vertical;
    auto* pieces = new QBoxLayout(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (const char* id : {"piece1", "piece2", "piece3", "piece4", "piece5"}) {
        QToolButton* button = makeToolButton(actions[id], Qt::ToolButtonTextUnderIcon);
        button->setIconSize(isUpright ? QSize(26, 26) : QSize(20, 20));
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        pieces->addWidget(button);
    }
    QVBoxLayout* column = makeColumn(this, isUpright ? 5 : 2, 1);
    column->addLayout(pieces);
    if (isUpright) {
        QToolButton* tools = makeMenuButton(actions["tools"]);
        tools->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        column->addWidget(tools);
    }
}

} // namespace tiltbox::gui
