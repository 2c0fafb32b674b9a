// A heatmap's legend in a panel: a row for each colour.
#pragma once

#include "gui/base/widgets.h"
#include "gui/render/heat.h"

namespace tiltbox::gui {

class LegendView : public QWidget {
    Q_OBJECT

public:
    LegendView();

    /// It is hidden while there is none.
    void showHeat(const Heat* heat);

private:
    QGridLayout* m_grid = new QGridLayout(this);
    QLabel* m_caption = makeNote({}, Tone::Muted, "legendCaption");
    std::vector<std::pair<QLabel*, QLabel*>> m_rows;
    /// The words and the theme that it was last made for.
    QString m_shown;
};

} // namespace tiltbox::gui
