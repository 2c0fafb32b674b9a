#include "gui/views/code/test_list.h"

#include "gui/base/theme.h"
#include "judge/internal/diagnosis/report_words.h"

namespace tiltbox::gui {

TestList::TestList() {
    setObjectName("tests");
    setAccessibleName(tr("All tests"));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(160);
    const auto choose = [this](const QListWidgetItem* item) { emit chosen(row(item)); };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void TestList::showTests(std::span<const TestResult> tests) {
    while (count() > std::ssize(tests))
        delete takeItem(count() - 1);
    for (int index = 0; index < std::ssize(tests); ++index) {
        const TestResult& test = tests[index];
        QListWidgetItem* row = index < count() ? item(index) : new QListWidgetItem(this);
        const QString outcome = test.passed()   ? "✓  " + tr("%1 s").arg(test.trial->run.seconds, 0, 'f', 2)
                                : test.failed() ? "✕  " + nameOf(verdictOf(*test.trial))
                                                : tr("Not run");
        row->setText(QStringLiteral("%1   %2").arg(index + 1, 2, 10, QChar(u'0')).arg(outcome));
        row->setForeground(test.passed() ? theme().good : test.failed() ? theme().bad : theme().muted);
    }
}

} // namespace tiltbox::gui
