#include "gui/views/code/trace_panel.h"

#include "gui/puzzles/puzzle_look.h"
#include "judge/internal/tracing/trace_words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace tiltbox::gui {

TracePanel::TracePanel(ReportReview& review)
    : m_review(review),
      m_offer(new Fold(tr("Trace your search"), "traceFold",
                       {m_instruction, m_statement, makeButton(tr("Copy"), "copyTraceStatement", [this] {
                            QGuiApplication::clipboard()->setText(m_statement->text());
                        })})) {
    constexpr int kRowsInSight = 4;
    m_lines->setObjectName("traceLines");
    m_lines->setAccessibleName(tr("Your trace"));
    m_lines->setFont(codeFont());
    m_lines->setUniformItemSizes(true);
    m_lines->setFocusPolicy(Qt::TabFocus);
    m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setFixedHeight(kRowsInSight * (m_lines->fontMetrics().lineSpacing() + 6));
    connect(m_lines, &QListWidget::currentRowChanged, &review.timeline, &Timeline::seek);
    addSection(*makeColumn(this, 0, 4), tr("Your trace"), m_lines);
}

void TracePanel::refresh() {
    const ProgramTrace* trace = m_review.trace();
    const std::optional<JudgedReport>& judged = m_review.report();
    setVisible(trace != nullptr);
    const QSignalBlocker blocker(m_lines);
    if (trace && std::exchange(m_listed, judged->report.trace) != judged->report.trace) {
        m_lines->clear();
        for (const TraceLine& line : trace->lines) {
            auto* item =
                new QListWidgetItem(QStringLiteral("%1  %2").arg(line.number, 2).arg(line.text.left(200)), m_lines);
            if (trace->fault && &line == &trace->lines[trace->fault->line])
                item->setForeground(theme().bad);
        }
    }
    if (trace && m_lines->currentRow() != m_review.timeline.position()) {
        m_lines->setCurrentRow(m_review.timeline.position());
        m_lines->scrollToItem(m_lines->currentItem(), QAbstractItemView::PositionAtCenter);
    }

    const bool offers = judged && !judged->report.trace && m_review.board() && judged->report.failure &&
                        judged->report.language && m_review.author().isEmpty() && judged->judge->takesClassicBoards();
    m_offer->setVisible(offers);
    if (!offers)
        return;
    m_instruction->setText(lookOf(judged->judge->puzzle).traceInstruction());
    m_statement->setText(traceStatement(judged->judge->puzzle, *judged->report.language));
}

} // namespace tiltbox::gui
