#include "gui/views/search/queue_view.h"

namespace tiltbox::gui {

QueueView::QueueView(const char* name) {
    m_list->setObjectName(name);
    m_list->setAccessibleName(tr("Queue"));
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    QVBoxLayout* column = makeColumn(this, 0, 3);
    column->addWidget(m_title);
    column->addWidget(m_list);
}

void QueueView::setLook(double fontScale, std::optional<int> rows) {
    scaleFont(m_title, fontScale, QFont::Bold);
    scaleFont(m_list, fontScale, QFont::Normal);
    const int height = rows.value_or(2) * m_list->fontMetrics().lineSpacing() + 14;
    m_list->setMinimumHeight(height);
    m_list->setMaximumHeight(rows ? height : QWIDGETSIZE_MAX);
}

void QueueView::showQueue(const QueueListing& queue) {
    m_title->setText(queue.title);
    m_list->clear();
    QListWidgetItem* differing = nullptr;
    for (const ListedLine& row : queue.rows) {
        auto* item = new QListWidgetItem(row.text, m_list);
        item->setBackground(fillOf(row.mark, theme()));
        item->setForeground(theme().colourOf(row.tone));
        differing = row.mark == ListedLine::Mark::Differs ? item : differing;
    }
    m_list->scrollToItem(differing);
}

} // namespace tiltbox::gui
