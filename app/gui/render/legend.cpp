#include "gui/render/legend.h"

#include "gui/base/words.h"
#include "gui/render/pieces.h"
#include "gui/render/renderer.h"

namespace tiltbox::gui {
namespace {

constexpr int kGap = 6;

struct LegendLayout {
    LegendLayout(const Heat& heat, const QFont& font, int width) {
        const QFontMetrics metrics(font);
        const int line = metrics.height();
        caption =
            QRect(0, 0, width, metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, sentence(heat.caption)).height());
        height = caption.height();
        if (heat.hasRamp()) {
            ramp = QRect(0, height + kGap, std::min(width, 30 * line), line);
            height = ramp.bottom() + 1;
        }
        const QSize swatch = swatchSize(heat, font);
        int x = width;
        for (const auto& [cell, meaning] : heat.keys) {
            const int keyWidth = swatch.width() + kGap + metrics.horizontalAdvance(meaning);
            if (x + keyWidth > width) {
                x = 0;
                height += swatch.height() + kGap;
            }
            swatches.emplace_back(QPoint(x, height - swatch.height()), swatch);
            x += keyWidth + 2 * kGap;
        }
    }

    QRect caption;
    QRect ramp;
    std::vector<QRect> swatches;
    int height = 0;
};

void paintRamp(QPainter& painter, const Heat& heat, const QRect& room, const Theme& theme) {
    const QString least = groupedDigits(heat.least);
    const QString most = groupedDigits(heat.most);
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter, least);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, most);
    const QFontMetrics metrics = painter.fontMetrics();
    const QRectF bar =
        room.adjusted(metrics.horizontalAdvance(least) + kGap, 2, -metrics.horizontalAdvance(most) - kGap, -2);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (const int level : {0, 85, 170, 255})
        ramp.setColorAt(level / 255.0,
                        fillOf({.kind = heat.mode == HeatMode::Distance ? HeatCell::Depth : HeatCell::Count,
                                .level = static_cast<std::uint8_t>(heat.most > heat.least ? level : Heat::kFlatLevel)},
                               theme));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ramp);
    painter.drawRoundedRect(bar, 4, 4);
}

} // namespace

QSize swatchSize(const Heat& heat, const QFont& font) {
    const int line = QFontMetrics(font).height();
    return heat.mode == HeatMode::WhatIf ? QSize(line * 7 / 4, line + 2) : QSize(line, line);
}

void paintSwatch(QPainter& painter, const HeatCell& cell, const QRect& swatch, const Theme& theme) {
    const QColor fill = fillOf(cell, theme);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill.isValid() ? fill : theme.wall);
    painter.drawRoundedRect(swatch, 3, 3);
    QRectF mark(0, 0, swatch.width(), swatch.width());
    mark.moveCenter(QRectF(swatch).center());
    painter.setFont(fontOfSize(swatch.height() * 0.6, QFont::DemiBold));
    paintHeatMark(painter, cell, mark, theme);
}

int legendHeight(const Heat& heat, const QFont& font, int width) {
    return LegendLayout(heat, font, width).height;
}

void paintLegend(QPainter& painter, const Heat& heat, const QFont& font, const QRect& room, const Theme& theme) {
    const LegendLayout layout(heat, font, room.width());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.topLeft());
    painter.setFont(font);
    painter.setPen(theme.muted);
    painter.drawText(layout.caption, Qt::TextWordWrap, sentence(heat.caption));
    if (!layout.ramp.isNull())
        paintRamp(painter, heat, layout.ramp, theme);
    for (std::size_t index = 0; index < heat.keys.size(); ++index) {
        const auto& [cell, meaning] = heat.keys[index];
        const QRect swatch = layout.swatches[index];
        paintSwatch(painter, cell, swatch, theme);
        painter.setFont(font);
        painter.setPen(theme.muted);
        painter.drawText(swatch.translated(swatch.width() + kGap, 0), Qt::AlignVCenter | Qt::TextDontClip, meaning);
    }
    painter.restore();
}

} // namespace tiltbox::gui
