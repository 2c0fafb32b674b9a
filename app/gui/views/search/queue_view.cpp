#include "gui/views/search/queue_view.h"

#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/puzzles/puzzle_look.h"

namespace tiltbox::gui {

QueueView::QueueView(Workspace& workspace, int side)
    : m_workspace(workspace),
      m_side(side),
      m_title(makeNote({}, Tone::Heading, side == LessonRun::kRight ? "queueTitle" : "wrongQueueTitle")) {
    m_list->setObjectName(side == LessonRun::kRight ? "queue" : "wrongQueue");
    m_list->setAccessibleName(tr("Queue"));
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    QVBoxLayout* column = makeColumn(this, 0, 4);
    column->addWidget(m_title);
    column->addWidget(makeFiller(m_list, 56), 1);
    connect(&workspace, &Workspace::changed, this, &QueueView::refresh);
    refresh();
}

void QueueView::refresh() {
    constexpr std::size_t kMaxShown = 200;
    const std::shared_ptr<const LessonRun> run = m_workspace.lesson.run();
    setVisible(run && m_side < run->sideCount());
    m_list->clear();
    if (isHidden())
        return;

    const learn::RecordedSearch& search = run->search(m_side);
    const PuzzleKind puzzle = search.board().kind();
    const int step = m_workspace.timeline.position();
    const std::vector<int> queue = search.queueAfter(step);
    const QString title = lookOf(puzzle).queueTitle().arg(groupedDigits(queue.size()));
    if (m_side == LessonRun::kWrong)
        showNote(m_title, "✕ " + tr("The wrong search's queue: %1").arg(groupedDigits(queue.size())), Tone::Bad);
    else
        showNote(m_title, run->mistake() ? "✓ " + title : title, run->mistake() ? Tone::Good : Tone::Heading);
    for (const int index : std::span(queue).first(std::min(queue.size(), kMaxShown))) {
        const learn::RecordedSearch::Entry& entry = search.entries()[index];
        auto* item = new QListWidgetItem(costInBrief(puzzle, entry.cost) + ":  " +
                                             stateInWords(search.stateOf(index), m_workspace.preferences.origin()),
                                         m_list);
        if (entry.queuedAt == step)
            item->setBackground(theme().accentWash);
    }
    if (queue.size() > kMaxShown)
        m_list->addItem(QStringLiteral("…"));
}

} // namespace tiltbox::gui
