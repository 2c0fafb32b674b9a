#include "gui/views/code/case_list.h"

#include "judge/internal/diagnosis/report_words.h"

namespace tiltbox::gui {

CaseList::CaseList(const ProgramTest& test, ReportReview& review) : m_test(test), m_review(review) {
    setObjectName("cases");
    setAccessibleName(tr("Boards that it has failed"));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const int index = row(item); index < std::ssize(m_test.cases())) {
            const auto& [boards, boardIndex, trial] = m_test.cases()[index];
            m_review.showBoard(boards[boardIndex], trial);
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void CaseList::refresh() {
    constexpr int kMaxRowsInSight = 5;
    const auto cases = static_cast<int>(m_test.cases().size());
    const Mistakes named = m_review.report() ? m_review.report()->report.diagnosis.mistakes : Mistakes();
    const QString passing =
        named.empty() || !isFormMistake(*named.front()) ? tr("passes now") : tr("right, but for its input or output");
    while (count() > cases)
        delete takeItem(cases);
    int height = 8;
    for (int index = 0; index < cases; ++index) {
        const auto& [boards, boardIndex, trial] = m_test.cases()[index];
        QListWidgetItem* row = index < count() ? item(index) : new QListWidgetItem(this);
        const QString size = QStringLiteral("%1 × %2").arg(boards[boardIndex].rows()).arg(boards[boardIndex].columns());
        if (!trial)
            row->setText("?  " + size + " · " + tr("not tried since the change"));
        else
            row->setText(trial->failed()
                             ? "✕  " + size + " · " + describe(m_test.judge(), trial->judgement, boards.size())
                             : "✓  " + size + " · " + passing);
        row->setForeground(!trial ? theme().muted : (trial->failed() ? theme().bad : theme().good));
        row->setSelected(boards[boardIndex] == m_review.board());
        height += index < kMaxRowsInSight ? 2 * fontMetrics().lineSpacing() : 0;
    }
    setFixedHeight(height);
}

} // namespace tiltbox::gui
