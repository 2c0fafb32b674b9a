#include "gui/views/code/code_tab.h"

#include "gui/base/words.h"
#include "gui/model/testing/trace_scenes.h"
#include "gui/views/common/path_words.h"
#include "judge/internal/diagnosis/report_words.h"
#include "messages/messages.h"

#include <QSplitter>

namespace tiltbox::gui {
namespace {

QString rightAnswerInWords(const Answer& answer, const Judge& judge) {
    if (answer.result.isSolved() && !countsAsSolved(judge, answer.result))
        return CodeTab::tr("It needs %1, and the problem allows only %2")
            .arg(answerInWords(answer), describeDepth(judge.puzzle, judge.depthLimit));
    return CodeTab::tr("The right answer: %1").arg(answerInWords(answer));
}

} // namespace

CodeTab::CodeTab(const Context& context)
    : Tab(context, "codeTab"),
      m_test(m_workspace.programTest),
      m_review(m_workspace.review),
      m_judge(new JudgeChooser(m_workspace.judges, m_test.judge(), "testJudge")),
      m_program(new ProgramButton(m_test)),
      m_boards{new BoardView(m_workspace, "failingBoard"), new BoardView(m_workspace, "programsBoard"),
               new BoardView(m_workspace, "programsState")},
      m_cases(new CaseList(m_test, m_review)) {
    addCommand("test", tr("Test"), [this] { m_test.isRunning() ? m_test.stop() : m_test.test(); })
        .keys("Ctrl+Return")
        .updatedBy([this](QAction& action) {
            action.setText(m_test.isRunning() ? tr("Stop") : tr("Test"));
            action.setEnabled(m_test.isRunning() || !m_test.choice().isEmpty());
        });
    addCommand("runOnOpenBoard", tr("Run It on My Open Board"), [this] {
        m_test.runOnOpenBoard();
    }).enabledWhen([this] { return !m_test.isRunning() && !m_test.choice().isEmpty(); });
    connect(m_judge, &QComboBox::activated, this, [this] { m_test.chooseJudge(m_judge->judge()); });
    redrawAsItMoves(timeline(), [this] { showScenes(); });
    layOut(makeStage(), makePanel(context.importer), {m_judge, m_program, makeTextButton(m_actions["test"], true)});
}

QLayout* CodeTab::makeStage() {
    m_source->setObjectName("programSource");
    m_source->setAccessibleName(tr("Source code"));
    m_source->setPlaceholderText(tr("Paste your source code, and press Test."));
    connect(m_source, &QPlainTextEdit::textChanged, this, [this] {
        if (ProgramChoice choice = m_test.choice(); choice.isPasted) {
            choice.source = m_source->toPlainText();
            m_test.setChoice(choice);
        }
    });

    m_boards[0]->pairWith(*m_boards[1]);
    QHBoxLayout* boards = makeRow({m_statement}, 0);
    for (BoardView* board : m_boards) {
        board->setTitled(true);
        boards->addWidget(board, 1);
    }
    for (QLabel* label : {m_caption, m_pathFinding})
        label->setAlignment(Qt::AlignCenter);
    auto* beside = new QWidget;
    QVBoxLayout* column = makeColumn(beside);
    column->addWidget(m_caption);
    column->addLayout(boards, 1);
    column->addWidget(m_pathFinding);

    auto* splitter = new QSplitter;
    splitter->addWidget(m_source);
    splitter->addWidget(beside);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({4500, 5500});
    QHBoxLayout* stage = makeRow({splitter});
    stage->setContentsMargins(12, 12, 12, 12);
    return stage;
}

QWidget* CodeTab::makePanel(Importer& importer) {
    const auto menuButton = [](QMenu& menu, const char* name) {
        QPushButton* button = makeButton(menu.title(), name, [] {});
        button->setMenu(&menu);
        return button;
    };
    QVBoxLayout* firstSteps = makeColumn(m_firstSteps, 0, 8);
    firstSteps->addSpacing(12);
    firstSteps->addWidget(menuButton(m_program->starterMenu(), "startProgram"));
    firstSteps->addWidget(makeButton(tr("Choose a File…"), "chooseFile", [this] { m_program->chooseFile(); }));
    firstSteps->addWidget(menuButton(m_program->pasteMenu(), "pasteSource"));
    firstSteps->addSpacing(8);
    connect(m_problemFold, &Fold::toggled, this, &CodeTab::refresh);
    connect(&m_review, &ReportReview::changed, this, [this, shown = std::optional<Board>()]() mutable {
        if (std::exchange(shown, m_review.board()) != m_review.board() && m_problemFold->isOpen()) {
            m_problemFold->setOpen(false);
            refresh();
        }
    });
    connect(m_report, &ReportView::testChosen, this, [this](int index) {
        if (const std::optional<Trial> trial = m_review.report()->report.tests[index].trial)
            m_review.showBoard(trial->boards[trial->judgement.boardIndex], trial);
    });
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Progress"));
    m_findTool = makeButton(tr("Say Where It Is…"), "findTool", [this] { m_actions["compilers"]->trigger(); });
    m_addBoard = makeButton(tr("Add to My Boards"), "addFailingBoard", [this, &importer] {
        if (m_review.board()) {
            importer.showExample({*m_review.board(), {tr("Failing board")}});
            m_workspace.openTab(TabId::Design);
        }
    });
    m_report->addTrace(m_trace);
    m_report->addButtons({m_findTool, m_addBoard});
    connect(m_report, &ReportView::lessonAsked, this, [this] {
        if (const std::optional<JudgedReport>& report = m_review.report(); report && report->hasLesson()) {
            m_workspace.lesson.showExample(report->lessonExample());
            m_workspace.openSearch(SearchView::LineByLine);
        }
    });

    QSpinBox* seconds = makeSpinBox(tr("Seconds to search"), "testSeconds", 1, 3600, m_test.seconds());
    seconds->setPrefix(tr("Search for "));
    seconds->setSuffix(tr(" s"));
    connect(seconds, &QSpinBox::valueChanged, &m_test, &ProgramTest::setSeconds);
    QDoubleSpinBox* timeScale = makeTimeScaleChooser(m_test.timeScale());
    connect(timeScale, &QDoubleSpinBox::valueChanged, &m_test, &ProgramTest::setTimeScale);
    m_casesFold = new Fold({}, "casesFold", {m_cases});

    auto* panel = new QWidget;
    QVBoxLayout* column = makeColumn(panel, 16, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             m_author, m_report, m_firstSteps, m_progress, &m_trace->offer(), m_problemFold, m_casesFold,
             new Fold(tr("Options"), "optionsFold", {seconds, timeScale, makeTextButton(m_actions["runOnOpenBoard"])})})
        column->addWidget(widget);
    column->addStretch(1);
    return panel;
}

bool CodeTab::backOut() {
    if (Tab::backOut())
        return true;
    const bool showsStudentReport = !m_review.author().isEmpty();
    if (showsStudentReport)
        m_test.showReport();
    return showsStudentReport;
}

std::vector<Scene> CodeTab::scenes() const {
    if (!m_review.board())
        return {};
    if (m_review.trace())
        return scenesOfTrace(*m_review.trace(), m_review.timeline.position());
    const Scene start = sceneOf(*m_review.board());
    const Answer* answer = m_review.answer();
    const double time = m_review.timeline.time();
    std::vector<Scene> scenes{answer && answer->solution ? answer->solution->sceneAt(start, time) : start};
    scenes[0].title = {answer ? rightAnswerInWords(*answer, *m_review.report()->judge) : QString(), {}, Tone::Good};
    if (const Route* route = m_review.programsRoute()) {
        scenes.push_back(route->sceneAt(start, time));
        scenes[1].title = {
            tr("The path that the program printed"), {}, m_review.trial()->failed() ? Tone::Bad : Tone::Good};
    }
    return scenes;
}

void CodeTab::showScenes() {
    const std::vector<Scene> shown = showsBoard() ? scenes() : std::vector<Scene>();
    for (std::size_t index = 0; index < m_boards.size(); ++index) {
        m_boards[index]->setVisible(index < shown.size());
        if (index < shown.size())
            m_boards[index]->setScene(shown[index]);
    }
}

void CodeTab::refresh() {
    m_judge->setJudge(m_test.judge());
    m_program->refresh();
    refreshStage();
    refreshReport();

    const Route* route = m_review.programsRoute();
    if (const Answer* answer = m_review.answer();
        answer && answer->solution && answer->solution->path().length() == timeline().length())
        route = answer->solution.get();
    if (const ProgramTrace* trace = m_review.trace())
        timelineBar().show(
            timeline(),
            {.length = timeline().length(), .fault = trace->fault ? std::optional(trace->fault->line) : std::nullopt},
            [trace](int line) { return tr("Line %1 of your trace").arg(trace->lines[line].number); });
    else
        timelineBar().showRoute(timeline(), route);
    timelineBar().setVisible(showsBoard());
}

void CodeTab::refreshStage() {
    const ProgramChoice& choice = m_test.choice();
    m_source->setVisible(choice.isPasted && m_review.author().isEmpty());
    if (choice.isPasted && m_source->toPlainText() != choice.source)
        m_source->setPlainText(choice.source);
    const std::optional<SourceFault> fault =
        m_review.report() && !m_test.isRunning() ? m_review.report()->report.sourceFault : std::nullopt;
    m_source->markLine(fault && choice.isPasted ? fault->line : 0);
    showScenes();

    const Route* route = m_review.programsRoute();
    const auto [finding, tone] = route && showsBoard() && !m_review.trace()
                                     ? pathInWords(route->path(), m_review.comparison(), m_review.answer(), false)
                                     : std::pair(QString(), Tone::Plain);
    showNote(m_pathFinding, finding, tone);
    const bool isFailing = showsBoard() && m_review.trial() && m_review.trial()->failed();
    const bool isOfLastTest = m_test.isRunning() && m_review.author().isEmpty();
    const QString caption = isOfLastTest ? tr("In its last test, the program got this board wrong.")
                                         : tr("The program gets this board wrong.");
    showNote(m_caption, isFailing ? caption : QString(), Tone::Muted);

    m_statement->setVisible(!showsBoard());
    m_statement->showProblem(m_test.judge(), m_test.problem());
}

void CodeTab::refreshReport() {
    const std::optional<StressProgress>& progress = m_test.progress();
    const bool isTesting = m_test.isRunning() && m_review.author().isEmpty();
    const std::optional<JudgeVerdict> verdict = m_test.earlyVerdict();
    const bool hasNoProgram = m_test.choice().isEmpty() && !m_test.choice().isPasted && !m_review.report();
    if (isTesting && !progress)
        m_report->showMessage(tr("Building…"), {});
    else if (isTesting && !verdict)
        m_report->showMessage(tr("Testing…"), tr("Tests passed: %1").arg(progress->runs));
    else if (isTesting && verdict == JudgeVerdict::Accepted && progress->openCells == 0)
        m_report->showMessage(nameOf(*verdict), tr("It passes all tests. Trying further boards, to be surer…"),
                              Tone::Good);
    else if (isTesting)
        m_report->showMessage(verdict == JudgeVerdict::Accepted ? tr("A further board fails") : nameOf(*verdict),
                              tr("Looking for the cause…"), Tone::Bad);
    else if (m_review.report())
        m_report->showReport(*m_review.report(), m_review.trial());
    else if (m_test.watchesFile())
        m_report->showMessage(tr("Not tested yet"),
                              tr("Open this file in your editor. It is tested each time that you save it.") + u'\n' +
                                  m_test.choice().path);
    else
        m_report->showMessage(
            hasNoProgram ? tr("Test your program") : tr("Not tested yet"),
            tr("It gets a verdict, and if it is wrong, a small board that shows why. It runs with your rights, so test only code that you trust."));
    m_trace->refresh();
    if (isTesting)
        m_trace->hide();
    m_firstSteps->setVisible(hasNoProgram);
    m_problemFold->setVisible(m_review.board() &&
                              &m_test.judge() == (m_review.report() ? m_review.report()->judge : &m_test.judge()));
    showNote(m_author, m_review.author(), Tone::Heading);
    m_progress->setVisible(isTesting);
    m_findTool->setVisible(m_test.lacksATool() && m_review.author().isEmpty());
    m_addBoard->setVisible(m_review.board() && !isTesting);
    m_casesFold->setVisible(!m_test.cases().empty() && m_review.author().isEmpty());
    m_casesFold->setTitle(tr("Boards that it has failed (%1)").arg(m_test.cases().size()));
    m_cases->refresh();
}

Picture CodeTab::picture() const {
    Picture picture = blankPicture();
    if (m_review.board())
        picture.title = tr("Failing board");
    picture.panes = {{m_review.board() ? scenes() : std::vector{m_workspace.startScene()}}};
    return picture;
}

} // namespace tiltbox::gui
