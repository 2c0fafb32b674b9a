// The controls under the board: the step, the transport buttons, the speed, the slider and the depth chart.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

#include <QGridLayout>
#include <QSlider>

namespace tiltbox::gui {

class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(Workspace& workspace, const ActionSet& actions);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    QString stepInWords(int step) const;
    QString depthInWords() const;

    Workspace& m_workspace;
    QLabel* m_step = makeLabel({}, Tone::Plain, "step");
    QLabel* m_depth = makeNote({}, Tone::Muted, "depth");
    QComboBox* m_speed;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QWidget* m_legend;
    QGridLayout* m_grid = new QGridLayout(this);
    std::array<QWidget*, 2> m_leaps{};
};

} // namespace tiltbox::gui
