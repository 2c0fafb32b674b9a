#include "gui/views/code/grade_dialog.h"

#include "gui/base/prompts.h"
#include "gui/base/words.h"
#include "gui/transfer/exporter.h"
#include "judge/internal/grading/grade_table.h"

#include <QDir>
#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>
#include <QWindow>

namespace tiltbox::gui {
namespace {

/// Columns of numbers sort as numbers.
class GradeRow final : public QTreeWidgetItem {
public:
    GradeRow(const QStringList& cells, std::size_t gradeIndex) : QTreeWidgetItem(cells), index(gradeIndex) {}

    static bool isNumeric(int column) { return column >= 2 && column <= 5; }
    static Qt::Alignment alignmentOf(int column) {
        return (isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
    }
    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return isNumeric(column) ? text(column).toDouble() < other.text(column).toDouble()
                                 : text(column).localeAwareCompare(other.text(column)) < 0;
    }

    std::size_t index;
};

} // namespace

GradeDialog::GradeDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent, Qt::Window),
      m_workspace(workspace),
      m_grading(workspace.grading),
      m_judge(new JudgeChooser(workspace.judges,
                               m_grading.request().judge ? *m_grading.request().judge : workspace.judge())),
      m_tests(makeComboBox(tr("Tests"), "gradeTests", {tr("The problem's own tests"), tr("The open boards")})),
      m_timeScale(makeTimeScaleChooser(m_grading.request().timeScale)),
      m_start(makeButton({}, "gradeStart", [this] { m_grading.isRunning() ? m_grading.stop() : start(); })),
      m_open(makeButton(tr("Show on the Board"), "gradeOpen", [this] { openSelected(); })),
      m_export(makeButton(tr("Export CSV…"), "gradeExport", [this] { exportTable(); })) {
    setWindowTitle(tr("Grade a Class"));
    // A dialog would stay in front of the main window, and hide the boards that its rows open there.
    create();
    windowHandle()->setTransientParent(nullptr);
    setAttribute(Qt::WA_QuitOnClose, false);
    m_tests->setCurrentIndex(m_grading.request().boards ? 1 : 0);
    m_folder->setText(m_grading.request().folder);
    m_folder->setObjectName("gradeFolder");
    m_folder->setAccessibleName(tr("Folder"));
    m_folder->setPlaceholderText(tr("A folder with a source file, or a folder, for each student"));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_table->setObjectName("grades");
    m_table->setAccessibleName(tr("Grades"));
    m_table->setHeaderLabels(gradeHeadings());
    for (int column = 0; column < m_table->columnCount(); ++column)
        m_table->headerItem()->setTextAlignment(column, GradeRow::alignmentOf(column));
    m_table->setRootIsDecorated(false);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    layOut();

    // It is no default button, for Enter on a row would then grade the class again.
    connect(m_folder, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    connect(m_folder, &QLineEdit::textChanged, this, &GradeDialog::refresh);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &GradeDialog::refresh);
    connect(m_table, &QTreeWidget::itemActivated, this, [this] { openSelected(); });
    connect(m_report, &ReportView::testChosen, this, &GradeDialog::openSelected);
    connect(m_report, &ReportView::lessonAsked, this, [this] {
        if (const Grade* grade = selectedGrade()) {
            m_workspace.lesson.showExample(JudgedReport{m_grading.request().judge, grade->report}.lessonExample());
            m_workspace.openSearch(SearchView::LineByLine);
            showMainWindow();
        }
    });
    connect(&m_grading, &ClassGrading::changed, this, &GradeDialog::refreshTable);
    refreshTable();
}

void GradeDialog::layOut() {
    QPushButton* browse = makeButton(tr("Browse…"), "gradeBrowse", [this] {
        if (const QString folder = askFolder(this, windowTitle()); !folder.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(folder));
    });
    auto* details = new QScrollArea;
    details->setWidget(m_report);
    details->setWidgetResizable(true);
    details->setFrameShape(QFrame::NoFrame);
    details->setFixedWidth(280);
    static_cast<QVBoxLayout*>(m_report->layout())->addStretch();

    m_report->openTests();
    m_source->setObjectName("gradedSource");
    m_source->setAccessibleName(tr("Source code"));
    m_source->setReadOnly(true);
    auto* tableAndSource = new QSplitter(Qt::Vertical);
    tableAndSource->addWidget(m_table);
    tableAndSource->addWidget(m_source);
    QVBoxLayout* column = makeColumn(this, 18, 10);
    column->addLayout(makeRow({m_folder, browse}));
    column->addLayout(makeRow({m_judge, m_tests, m_timeScale, nullptr, m_start}));
    column->addWidget(m_progress);
    column->addLayout(makeRow({tableAndSource, details}, 12), 1);
    column->addWidget(m_summary);
    column->addLayout(makeRow({m_open, m_export, nullptr, makeButton(tr("Close"), "close", [this] { reject(); })}));
    resize(1100, 640);
}

void GradeDialog::reject() {
    m_grading.stop();
    m_grading.setShown(false);
    QDialog::reject();
}

void GradeDialog::start() {
    ClassGrading::Request request{typedPath(m_folder->text()), &m_judge->judge()};
    request.timeScale = m_timeScale->value();
    if (m_tests->currentIndex() == 1) {
        const JudgeSelection selection(m_workspace.document, *request.judge);
        request.boards = selection.boards;
        request.boardsLeftOut = static_cast<int>(selection.leftOut.size());
    }
    m_table->clear();
    m_grading.start(std::move(request));
}

void GradeDialog::refreshTable() {
    const std::vector<Grade>& grades = m_grading.grades();
    for (auto index = static_cast<std::size_t>(m_table->topLevelItemCount()); index < grades.size(); ++index) {
        QStringList cells = cellsOf(grades[index]);
        cells.front() = oneLine(cells.front());
        auto* row = new GradeRow(cells, index);
        row->setForeground(1, grades[index].report.verdict == JudgeVerdict::Accepted ? theme().good : theme().bad);
        for (int column = 0; column < cells.size(); ++column)
            row->setTextAlignment(column, GradeRow::alignmentOf(column));
        m_table->addTopLevelItem(row);
    }
    refresh();
}

const Grade* GradeDialog::selectedGrade() const {
    const auto* row = static_cast<const GradeRow*>(m_table->currentItem());
    return row ? &m_grading.grades()[row->index] : nullptr;
}

void GradeDialog::refresh() {
    const auto graded = static_cast<int>(m_grading.grades().size());
    m_start->setText(m_grading.isRunning() ? tr("Cancel") : tr("Grade"));
    m_start->setEnabled(m_grading.isRunning() || !m_folder->text().isEmpty());
    m_progress->setVisible(m_grading.isRunning());
    m_progress->setRange(0, m_grading.submissionCount());
    m_progress->setValue(graded);
    m_export->setEnabled(graded > 0);

    QStringList parts;
    if (graded < m_grading.submissionCount())
        parts << tr("Graded: %1 of %2").arg(graded).arg(m_grading.submissionCount());
    if (graded > 0)
        parts << tr("Accepted: %1 of %2")
                     .arg(std::ranges::count(m_grading.grades(), JudgeVerdict::Accepted,
                                             [](const Grade& grade) { return grade.report.verdict; }))
                     .arg(graded);
    QStringList lines{(parts + mistakeCountsOf(m_grading.grades())).join(u" · ")};
    if (const int leftOut = m_grading.request().boardsLeftOut; leftOut > 0)
        lines << tr("Open boards that this judge would not send, and that are left out: %1").arg(leftOut);
    if (!m_grading.passedOver().isEmpty())
        lines << oneLine(remarkOnPassedOver(m_grading.passedOver())).left(300);
    if (m_grading.failure())
        lines << sentence(*m_grading.failure());
    showNote(m_summary, lines.join(u'\n').trimmed(), graded > 0 || m_grading.isRunning() ? Tone::Plain : Tone::Bad);

    const Grade* grade = selectedGrade();
    const QString source = grade ? grade->report.source.text : QString();
    m_source->setVisible(!source.isEmpty());
    if (m_source->property("shown") != source) {
        m_source->setProperty("shown", source);
        m_source->markLine(0);
        m_source->setPlainText(source);
    }
    m_source->markLine(grade && grade->report.sourceFault ? grade->report.sourceFault->line : 0);
    m_open->setEnabled(grade && grade->report.blamesTheBoard && grade->report.failure);
    if (grade)
        m_report->showReport({m_grading.request().judge, grade->report}, grade->report.failure);
    else
        m_report->showMessage(
            {}, graded > 0
                    ? tr("Choose a row to see why, or double-click it to open its failing board.")
                    : tr("This is not a sandbox: the programs run with your rights. Grade only code that you trust."));
}

void GradeDialog::openSelected(std::optional<int> test) {
    const Grade* grade = selectedGrade();
    if (!grade || (test ? !grade->report.tests[*test].trial : !m_open->isEnabled()))
        return;
    m_workspace.review.show(JudgedReport{m_grading.request().judge, grade->report}, oneLine(grade->name));
    if (const std::optional<Trial> trial = test ? grade->report.tests[*test].trial : std::nullopt)
        m_workspace.review.showBoard(trial->boards[trial->judgement.boardIndex], trial);
    m_workspace.openTab(TabId::Code);
    showMainWindow();
}

void GradeDialog::showMainWindow() {
    parentWidget()->raise();
    parentWidget()->activateWindow();
    emit m_workspace.notice(tr("Judge > Grade a Class brings the table back."));
}

void GradeDialog::exportTable() {
    const QString path =
        askSavePath(this, tr("Export the Grades"), tr("Grades"), {tr("Table for a spreadsheet (*.csv)")});
    std::vector<Grade> inOrder;
    inOrder.reserve(m_grading.grades().size());
    for (int row = 0; row < m_table->topLevelItemCount(); ++row)
        inOrder.push_back(m_grading.grades()[static_cast<const GradeRow*>(m_table->topLevelItem(row))->index]);
    if (!path.isEmpty() && saveOrExplain(this, path, [&] { return csvOf(*m_grading.request().judge, inOrder); }))
        announceExport(m_workspace, path);
}

} // namespace tiltbox::gui
