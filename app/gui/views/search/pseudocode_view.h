// A few lines of pseudocode, with the line of this step marked.
#pragma once

#include "gui/base/widgets.h"
#include "gui/render/pane.h"

namespace tiltbox::gui {

class PseudocodeView : public QFrame {
    Q_OBJECT

public:
    PseudocodeView() { setObjectName("pseudocode"); }

    void showLines(const std::vector<ListedLine>& lines);

private:
    QVBoxLayout* m_column = makeColumn(this, 4, 0);
    std::vector<QLabel*> m_labels;
};

} // namespace tiltbox::gui
