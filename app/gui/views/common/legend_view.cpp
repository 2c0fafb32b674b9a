#include "gui/views/common/legend_view.h"

#include "gui/render/legend.h"

#include <QPainter>

namespace tiltbox::gui {

LegendView::LegendView(Workspace& workspace) : m_heat(workspace.visibleHeat()) {
    setAccessibleName(tr("Legend"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&workspace, &Workspace::changed, this, [this, &workspace] {
        const int heightBefore = heightForWidth(width());
        m_heat = workspace.visibleHeat();
        setAccessibleDescription(m_heat ? m_heat->caption : QString());
        if (heightForWidth(width()) != heightBefore)
            updateGeometry();
        update();
    });
}

int LegendView::heightForWidth(int width) const {
    return m_heat ? legendHeight(*m_heat, font(), width) : 0;
}

void LegendView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_heat)
        paintLegend(painter, *m_heat, font(), rect(), theme());
}

} // namespace tiltbox::gui
