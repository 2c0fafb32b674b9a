#include "gui/views/common/legend_view.h"

#include "gui/base/words.h"
#include "gui/render/legend.h"

#include <QPainter>

namespace tiltbox::gui {

LegendView::LegendView() {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(m_caption, 0, 0, 1, 2);
}

void LegendView::showHeat(const Heat* heat) {
    setVisible(heat != nullptr);
    if (!heat)
        return;
    QString wanted = theme().panel.name() + heat->caption;
    for (const auto& [cell, meaning] : heat->keys)
        wanted += meaning;
    if (std::exchange(m_shown, wanted) == wanted)
        return;

    showNote(m_caption, sentence(heat->caption), Tone::Muted);
    while (m_rows.size() < heat->keys.size()) {
        const auto& [swatch, words] = m_rows.emplace_back(makeLabel(), makeNote({}, Tone::Plain));
        m_grid->addWidget(swatch, static_cast<int>(m_rows.size()), 0);
        m_grid->addWidget(words, static_cast<int>(m_rows.size()), 1);
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const auto& [swatch, words] = m_rows[index];
        const bool isUsed = index < heat->keys.size();
        showNote(words, isUsed ? heat->keys[index].second : QString(), Tone::Plain);
        swatch->setVisible(isUsed);
        if (!isUsed)
            continue;
        const QSize size = swatchSize(*heat, font());
        QPixmap sample(size * devicePixelRatioF());
        sample.setDevicePixelRatio(devicePixelRatioF());
        sample.fill(Qt::transparent);
        QPainter painter(&sample);
        painter.setRenderHint(QPainter::Antialiasing);
        paintSwatch(painter, heat->keys[index].first, {QPoint(), size}, theme());
        painter.end();
        swatch->setPixmap(sample);
    }
}

} // namespace tiltbox::gui
