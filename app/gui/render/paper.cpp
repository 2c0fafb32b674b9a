#include "gui/render/paper.h"

#include "gui/base/words.h"
#include "gui/render/pieces.h"

#include <QTextLayout>

namespace tiltbox::gui {
namespace {

constexpr int kFooterHeight = 26;

/// Calls `visit` with each line of the text and its height.
template <typename Visit>
void forEachLine(const QString& text, const QFont& font, QPaintDevice& device, Visit visit) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QString& paragraph : text.isEmpty() ? QStringList() : text.split(u'\n')) {
        QTextLayout layout(QString(paragraph).remove(u'\r'), font, &device);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(device.width());
        layout.endLayout();
        for (int index = 0; index < layout.lineCount(); ++index)
            visit(layout.lineAt(index), font.pixelSize() * 3 / 2);
    }
}

} // namespace

Paper::Paper(const QString& title) {
    m_buffer.open(QIODevice::WriteOnly);
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    m_writer.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    m_writer.setPageMargins({18, 16, 18, 10}, QPageLayout::Millimeter);
    m_writer.setResolution(96);
    m_writer.setTitle(oneLine(title));
    m_writer.setCreator(QStringLiteral("Tiltbox"));
    m_painter.begin(&m_writer);
}

void Paper::beginPart(const QString& footer) {
    m_footer = oneLine(footer);
    m_pageOfPart = 0;
    turnPage();
}

void Paper::turnPage() {
    if (m_pageCount++ > 0)
        m_writer.newPage();
    m_top = 0;
    const QRect foot(0, m_writer.height() - kFooterHeight, width(), kFooterHeight);
    m_painter.setFont(fontOfSize(11));
    m_painter.setPen(Qt::black);
    m_painter.drawText(foot, Qt::AlignBottom,
                       m_painter.fontMetrics().elidedText(m_footer, Qt::ElideMiddle, width() - 60));
    m_painter.drawText(foot, Qt::AlignBottom | Qt::AlignRight, QString::number(++m_pageOfPart));
}

void Paper::keepTogether(int height) {
    if (m_top > 0 && m_top + height > m_writer.height() - kFooterHeight)
        turnPage();
}

QRect Paper::take(int height) {
    keepTogether(height);
    return {0, std::exchange(m_top, m_top + height), width(), height};
}

void Paper::write(const QString& text, const QFont& font) {
    forEachLine(text, font, m_writer, [&](const QTextLine& line, int height) {
        const QRect room = take(height);
        m_painter.setPen(Qt::black);
        line.draw(&m_painter, QPointF(0, room.top() + font.pixelSize() * 1.1 - line.ascent()));
    });
}

int Paper::heightOf(const QString& text, const QFont& font) {
    int total = 0;
    forEachLine(text, font, m_writer, [&total](const QTextLine& /*line*/, int height) { total += height; });
    return total;
}

QByteArray Paper::finish() {
    m_painter.end();
    return m_buffer.data();
}

} // namespace tiltbox::gui
