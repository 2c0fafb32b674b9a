// The legend of the heatmap on the board.
#pragma once

#include "gui/model/workspace.h"

#include <QWidget>

namespace tiltbox::gui {

class LegendView : public QWidget {
    Q_OBJECT

public:
    explicit LegendView(Workspace& workspace);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Heat> m_heat;
};

} // namespace tiltbox::gui
