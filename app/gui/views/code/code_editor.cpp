#include "gui/views/code/code_editor.h"

#include "gui/base/theme.h"
#include "gui/base/widgets.h"

#include <QPainter>
#include <QTextBlock>

namespace tiltbox::gui {

CodeEditor::CodeEditor() {
    setFont(codeFont());
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    m_gutter->setObjectName("lineNumbers");
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::markLine(int line) {
    // The mark follows the text as it is edited, and the cursor must stay where the user has put it.
    if (std::exchange(m_markedLine, line) == line)
        return;
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextCharFormat tint;
        tint.setBackground(mixed(theme().panel, theme().bad, 0.2));
        tint.setProperty(QTextFormat::FullWidthSelection, true);
        marks.push_back({QTextCursor(block), tint});
        setTextCursor(QTextCursor(block));
        centerCursor();
    }
    setExtraSelections(marks);
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) + 8;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Paint || watched != m_gutter)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeEditor::paintGutter() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(theme().muted);
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const double top = blockBoundingGeometry(line).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        painter.drawText(QRectF(0, top, m_gutter->width() - 4, fontMetrics().height()), Qt::AlignRight,
                         QString::number(line.blockNumber() + 1));
    }
}

} // namespace tiltbox::gui
