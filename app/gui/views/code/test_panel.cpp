#include "gui/views/code/test_panel.h"

#include "gui/base/words.h"
#include "gui/render/icons.h"
#include "gui/transfer/judged_boards.h"
#include "gui/views/code/program_picker.h"
#include "judge/internal/diagnosis/report_words.h"

#include <QApplication>

namespace tiltbox::gui {

TestPanel::TestPanel(Workspace& workspace, Importer& importer, const ActionSet& actions)
    : m_workspace(workspace),
      m_importer(importer),
      m_test(workspace.programTest),
      m_judge(new JudgeChooser(workspace.judges, m_test.judge(), "testJudge")),
      m_seconds(makeSpinBox(tr("Seconds to search"), "testSeconds", 1, 3600, m_test.seconds())),
      m_start(makeButton({}, "test", [this] { m_test.isRunning() ? m_test.stop() : m_test.test(); })),
      m_runHere(makeButton(tr("Run on This Board"), "runHere", [this] { m_test.runOnOpenBoard(); })),
      m_findTool(makeButton(tr("Say Where It Is…"), "findTool", [&actions] { actions["tools"]->trigger(); })),
      m_casesTitle(makeLabel(tr("Boards that it has failed"), Tone::Heading)) {
    m_seconds->setSuffix(tr(" s"));
    m_seconds->setToolTip(m_seconds->accessibleName());
    m_start->setDefault(true);
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Progress"));
    m_cases->setObjectName("cases");
    m_cases->setAccessibleName(m_casesTitle->text());
    m_cases->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* close = new QAction(icon("close"), tr("Close"), this);
    close->setObjectName("closeTest");

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({makeLabel(tr("Test my program"), Tone::Heading), nullptr, makeToolButton(close)}));
    QHBoxLayout* settings = makeRow({m_judge, m_seconds});
    settings->setStretch(0, 1);
    column->addLayout(settings);
    column->addWidget(new ProgramPicker(m_test));
    column->addLayout(makeRow({m_start, m_runHere}));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_report, m_findTool, m_casesTitle, m_cases})
        column->addWidget(widget);

    connect(close, &QAction::triggered, actions["testProgram"], &QAction::trigger);
    connect(m_judge, &QComboBox::activated, this, [this] { m_test.chooseJudge(m_judge->judge()); });
    connect(m_seconds, &QSpinBox::valueChanged, &m_test, &ProgramTest::setSeconds);
    const auto choose = [this](const QListWidgetItem* item) { openCase(m_cases->row(item)); };
    connect(m_cases, &QListWidget::itemClicked, this, choose);
    connect(m_cases, &QListWidget::itemActivated, this, choose);
    connect(m_report, &ReportView::lessonAsked, this, [this] {
        if (m_test.report())
            openLessonOf(m_workspace, m_importer, m_test.judge(), *m_test.report());
    });
    connect(&m_test, &ProgramTest::failureFound, this, [this] {
        // A dialog may be working on the open board, which must not change under it.
        if (const Trial failure = *m_test.report()->failure; m_test.isOpen() && !QApplication::activeModalWidget())
            openJudgedBoards(m_workspace, m_importer, m_test.judge(), failure.boards, failure.judgement);
    });
    connect(&workspace, &Workspace::changed, this, &TestPanel::refresh);
    refresh();
}

void TestPanel::openCase(int index) {
    if (index < 0 || index >= std::ssize(m_test.cases()))
        return;
    const ProgramTest::Case chosen = m_test.cases()[index];
    const bool isOfThatBoard = chosen.trial && chosen.trial->judgement.boardIndex == chosen.boardIndex;
    openJudgedBoards(m_workspace, m_importer, m_test.judge(), chosen.boards,
                     isOfThatBoard ? chosen.trial->judgement : Judgement{.boardIndex = chosen.boardIndex});
}

void TestPanel::refresh() {
    if (!m_test.isOpen())
        return;
    m_judge->setJudge(m_test.judge());
    m_start->setText(m_test.isRunning() ? tr("Stop") : tr("Test"));
    m_start->setEnabled(m_test.isRunning() || !m_test.choice().isEmpty());
    m_runHere->setEnabled(!m_test.isRunning() && !m_test.choice().isEmpty());
    m_findTool->setVisible(m_test.lacksATool());
    m_progress->setVisible(m_test.isRunning());
    const std::optional<StressProgress>& progress = m_test.progress();
    if (m_test.isRunning() && !progress)
        m_report->showMessage(tr("Building…"));
    else if (m_test.isRunning())
        m_report->showMessage(progress->openCells == 0
                                  ? tr("No failure yet. Runs: %1").arg(progress->runs)
                                  : tr("Found a failure, and looking for its cause. Runs: %1").arg(progress->runs));
    else if (m_test.report())
        m_report->showReport(m_test.judge(), *m_test.report(), m_test.singleTrial());
    else
        m_report->showMessage(
            tr("Tiltbox looks for the smallest board that your program gets wrong, and says why. This is not a "
               "sandbox: the program runs with your rights, so test only code that you trust."));
    refreshCases();
}

void TestPanel::refreshCases() {
    constexpr int kMaxRowsInSight = 5;
    const std::vector<ProgramTest::Case>& cases = m_test.cases();
    const auto count = static_cast<int>(cases.size());
    const Mistakes named = m_test.report() ? m_test.report()->diagnosis.mistakes : Mistakes();
    const QString passing =
        named.empty() || isLogicMistake(*named.front()) ? tr("passes now") : tr("right, but for its input or output");
    m_casesTitle->setVisible(count > 0);
    m_cases->setVisible(count > 0);
    while (m_cases->count() > count)
        delete m_cases->takeItem(count);
    for (int index = 0; index < count; ++index) {
        const auto& [boards, boardIndex, trial] = cases[index];
        QListWidgetItem* item = index < m_cases->count() ? m_cases->item(index) : new QListWidgetItem(m_cases);
        const QString size = QStringLiteral("%1 × %2").arg(boards[boardIndex].rows()).arg(boards[boardIndex].columns());
        if (!trial)
            item->setText("?  " + size + " · " + tr("not tried since the change"));
        else
            item->setText(trial->failed()
                              ? "✕  " + size + " · " + describe(m_test.judge(), trial->judgement, boards.size())
                              : "✓  " + size + " · " + passing);
        item->setForeground(!trial ? theme().muted : (trial->failed() ? theme().bad : theme().good));
    }
    m_cases->setFixedHeight(std::min(count, kMaxRowsInSight) * m_cases->sizeHintForRow(0) + 8);
}

} // namespace tiltbox::gui
