#include "gui/views/search/queue_view.h"

#include "gui/puzzles/names.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

QueueView::QueueView(int side, const char* name) : m_side(side) {
    m_list->setObjectName(name);
    m_list->setAccessibleName(tr("Queue"));
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setFixedHeight(5 * fontMetrics().lineSpacing() + 14);
    QVBoxLayout* column = makeColumn(this, 0, 3);
    column->addWidget(m_title);
    column->addWidget(m_list);
}

QString QueueView::titleOf(const learn::RecordedSearch& search) {
    const learn::QueueOrder order = search.method().order;
    if (search.isReplay())
        return tr("Queue, in the order of your trace");
    if (order == learn::QueueOrder::Newest)
        return tr("Stack, top first");
    // Where every move costs the same, the cheapest state is the oldest.
    const bool isPlain = order == learn::QueueOrder::Oldest || !puzzleOf(search.board()).hasWalks();
    return isPlain ? tr("Queue, front first") : tr("Priority queue, front first");
}

void QueueView::showQueue(const LessonRun& run, int step, int origin) {
    constexpr std::size_t kMaxShown = 60;
    const learn::RecordedSearch& search = run.search(m_side);
    const PuzzleKind puzzle = search.board().kind();
    const std::vector<LessonRun::QueuedEntry> queue = run.queueAt(m_side, step);
    m_title->setText(titleOf(search));

    // The newest entry that differs is brought into sight, however far back it is.
    const auto newness = [&](const LessonRun::QueuedEntry& queued) {
        return std::pair(queued.difference != LessonRun::QueueDifference::None, queued.entry);
    };
    const auto notable = std::ranges::max_element(queue, {}, newness);
    const std::size_t notableRow = notable == queue.end() || !newness(*notable).first ? 0 : notable - queue.begin();
    const std::size_t first = notableRow < kMaxShown ? 0 : notableRow - kMaxShown / 2;
    m_list->clear();
    if (first > 0)
        m_list->addItem(QStringLiteral("…"));
    QListWidgetItem* inSight = nullptr;
    for (std::size_t row = first; row < std::min(queue.size(), first + kMaxShown); ++row) {
        const auto [index, difference] = queue[row];
        const learn::RecordedSearch::Entry& entry = search.entries()[index];
        auto* item = new QListWidgetItem(
            stateInWords(search.stateOf(index), origin) + " · " + describe(puzzle, entry.cost), m_list);
        if (difference != LessonRun::QueueDifference::None) {
            const bool isMissing = difference == LessonRun::QueueDifference::OnlyHere;
            item->setText(item->text() + "  ← " + (isMissing ? tr("only here") : tr("in another place")));
            item->setBackground(mixed(theme().panel, theme().warning, 0.25));
        } else if (entry.queuedAt == step) {
            item->setBackground(theme().accentWash);
        }
        inSight = row == notableRow ? item : inSight;
    }
    if (queue.empty() || queue.size() > first + kMaxShown)
        m_list->addItem(queue.empty() ? tr("(empty)") : QStringLiteral("…"));
    m_list->scrollToItem(inSight);
}

} // namespace tiltbox::gui
