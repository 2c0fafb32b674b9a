#include "gui/views/code/grade_dialog.h"

#include "gui/base/prompts.h"
#include "gui/base/words.h"
#include "gui/transfer/exporter.h"
#include "gui/transfer/judged_boards.h"
#include "judge/internal/grading/grade_table.h"

#include <QDir>
#include <QHeaderView>
#include <QScrollArea>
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

GradeDialog::GradeDialog(QWidget* parent, Workspace& workspace, Importer& importer)
    : QDialog(parent, Qt::Window),
      m_workspace(workspace),
      m_importer(importer),
      m_judge(new JudgeChooser(workspace.judges, workspace.judge())),
      m_tests(makeComboBox(tr("Tests"), "gradeTests",
                           {tr("Boards that aim at the usual mistakes"), tr("The open boards")})),
      m_start(makeButton({}, "gradeStart", [this] { m_job.isRunning() ? m_job.stop() : start(); })),
      m_open(makeButton(tr("Show on the Board"), "gradeOpen", [this] { openSelected(); })),
      m_export(makeButton(tr("Export CSV…"), "gradeExport", [this] { exportTable(); })) {
    setWindowTitle(tr("Grade a Class"));
    // A dialog would stay in front of the main window, and hide the boards that its rows open there.
    create();
    windowHandle()->setTransientParent(nullptr);
    setAttribute(Qt::WA_QuitOnClose, false);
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
    connect(m_table, &QTreeWidget::itemActivated, this, &GradeDialog::openSelected);
    connect(m_report, &ReportView::lessonAsked, this, [this] {
        if (const Grade* grade = selectedGrade()) {
            openLessonOf(m_workspace, m_importer, *m_gradedJudge, grade->report);
            showMainWindow();
        }
    });
    connect(&m_job, &Job::failed, this, [this](const Problem& problem) {
        m_remark = sentence(problem);
        refresh();
    });
    refresh();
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

    QVBoxLayout* column = makeColumn(this, 18, 10);
    column->addLayout(makeRow({m_folder, browse}));
    column->addLayout(makeRow({m_judge, m_tests, nullptr, m_start}));
    column->addWidget(m_progress);
    column->addLayout(makeRow({m_table, details}, 12), 1);
    column->addWidget(m_summary);
    column->addLayout(makeRow({m_open, m_export, nullptr, makeButton(tr("Close"), "close", [this] { reject(); })}));
    resize(1100, 560);
}

void GradeDialog::reject() {
    m_job.stop();
    QDialog::reject();
}

void GradeDialog::start() {
    const Judge& judge = m_judge->judge();
    m_table->clear();
    m_grades.clear();
    m_submissionCount = 0;
    m_remark.clear();
    m_gradedJudge = &judge;
    std::vector<Board> boards;
    if (m_tests->currentIndex() == 1) {
        const JudgeSelection selection(m_workspace.document, judge);
        boards = selection.boards;
        if (!selection.leftOut.isEmpty())
            m_remark = tr("Open boards that this judge would not send, and that are left out: %1")
                           .arg(selection.leftOut.size());
    }
    const auto work = [this, &judge, boards, folder = typedPath(m_folder->text()),
                       tools = m_workspace.preferences.tools()](const JobContext& context) {
        const std::vector<Submission> submissions = submissionsIn(folder);
        context.post([this, count = static_cast<int>(submissions.size())] {
            m_submissionCount = count;
            refresh();
        });
        const auto post = [&](std::size_t /*index*/, const Grade& grade) {
            context.post([this, grade] { addGrade(grade); });
        };
        Grader(judge, boards, 1, tools).gradeAll(submissions, post, context.cancelCheck());
        return true;
    };
    if (m_tests->currentIndex() == 0 || !boards.empty())
        m_job.start(work, [this](bool /*hasEnded*/) { refresh(); });
    refresh();
}

void GradeDialog::addGrade(Grade grade) {
    QStringList cells = cellsOf(grade);
    cells.front() = oneLine(cells.front());
    auto* row = new GradeRow(cells, m_grades.size());
    row->setForeground(1, grade.report.verdict == JudgeVerdict::Accepted ? theme().good : theme().bad);
    for (int column = 0; column < cells.size(); ++column)
        row->setTextAlignment(column, GradeRow::alignmentOf(column));
    m_grades.push_back(std::move(grade));
    m_table->addTopLevelItem(row);
    refresh();
}

const Grade* GradeDialog::selectedGrade() const {
    const auto* row = static_cast<const GradeRow*>(m_table->currentItem());
    return row ? &m_grades[row->index] : nullptr;
}

void GradeDialog::refresh() {
    const auto graded = static_cast<int>(m_grades.size());
    m_start->setText(m_job.isRunning() ? tr("Cancel") : tr("Grade"));
    m_start->setEnabled(m_job.isRunning() || !m_folder->text().isEmpty());
    m_progress->setVisible(m_job.isRunning());
    m_progress->setRange(0, m_submissionCount);
    m_progress->setValue(graded);
    m_export->setEnabled(graded > 0);

    QStringList parts;
    if (graded < m_submissionCount)
        parts << tr("Graded: %1 of %2").arg(graded).arg(m_submissionCount);
    if (graded > 0)
        parts << tr("Accepted: %1 of %2")
                     .arg(std::ranges::count(m_grades, JudgeVerdict::Accepted,
                                             [](const Grade& grade) { return grade.report.verdict; }))
                     .arg(graded);
    showNote(m_summary, ((parts + mistakeCountsOf(m_grades)).join(u" · ") + u'\n' + m_remark).trimmed(),
             graded > 0 || m_job.isRunning() ? Tone::Plain : Tone::Bad);

    const Grade* grade = selectedGrade();
    m_open->setEnabled(grade && grade->report.blamesTheBoard && grade->report.failure);
    if (grade)
        m_report->showReport(*m_gradedJudge, grade->report);
    else
        m_report->showMessage(
            graded > 0
                ? tr("Choose a row to see why, or double-click it to open its failing board.")
                : tr("This is not a sandbox: the programs run with your rights. Grade only code that you trust."));
}

void GradeDialog::openSelected() {
    if (!m_open->isEnabled())
        return;
    const Grade& grade = *selectedGrade();
    const Trial& failure = *grade.report.failure;
    openJudgedBoards(m_workspace, m_importer, *m_gradedJudge, failure.boards, failure.judgement);
    if (PathCheck& check = m_workspace.pathCheck; !check.verdict().isEmpty())
        check.setVerdict(oneLine(grade.name) + " · " + check.verdict());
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
    inOrder.reserve(m_grades.size());
    for (int row = 0; row < m_table->topLevelItemCount(); ++row)
        inOrder.push_back(m_grades[static_cast<const GradeRow*>(m_table->topLevelItem(row))->index]);
    if (!path.isEmpty() && saveOrExplain(this, path, [&] { return csvOf(*m_gradedJudge, inOrder); }))
        announceExport(m_workspace, path);
}

} // namespace tiltbox::gui
