// Code: why is my program wrong?
#pragma once

#include "gui/views/code/case_list.h"
#include "gui/views/code/code_editor.h"
#include "gui/views/code/program_button.h"
#include "gui/views/code/report_view.h"
#include "gui/views/code/statement_view.h"
#include "gui/views/code/trace_panel.h"
#include "gui/views/common/choosers.h"
#include "gui/views/common/tab.h"

#include <QProgressBar>

namespace tiltbox::gui {

class CodeTab final : public Tab {
    Q_OBJECT

public:
    explicit CodeTab(const Context& context);

    Timeline& timeline() override { return m_review.timeline; }
    bool isOfOpenBoard() const override { return false; }
    bool backOut() override;
    Picture picture() const override;
    const Answer* answer() const override { return m_review.board() ? m_review.answer() : Tab::answer(); }

private:
    void refresh() override;
    void wantModels(bool wanted) override { m_test.setInSight(wanted); }
    PanelUse panelUse() const override { return PanelUse::Essential; }
    QLayout* makeStage();
    QWidget* makePanel(Importer& importer);
    /// The program's trace. Or the failing board with its solution, and again with the program's path if it printed
    /// one.
    std::vector<Scene> scenes() const;
    /// The statement has the stage otherwise.
    bool showsBoard() const { return m_review.board() && !m_problemFold->isOpen(); }
    void showScenes();
    void refreshStage();
    void refreshReport();

    ProgramTest& m_test;
    ReportReview& m_review;
    JudgeChooser* m_judge;
    ProgramButton* m_program;
    CodeEditor* m_source = new CodeEditor;
    std::array<BoardView*, 3> m_boards;
    QLabel* m_caption = makeNote({}, Tone::Muted, "boardCaption");
    QLabel* m_pathFinding = makeNote({}, Tone::Plain, "programsPath");
    StatementView* m_statement = new StatementView;
    /// Open, it puts the statement on the stage in place of the failing board.
    Fold* m_problemFold = new Fold(tr("The problem"), "problemFold", {});
    QWidget* m_firstSteps = new QWidget;
    QLabel* m_author = makeNote({}, Tone::Heading, "author");
    ReportView* m_report = new ReportView;
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_findTool = nullptr;
    QPushButton* m_addBoard = nullptr;
    TracePanel* m_trace = new TracePanel(m_review);
    CaseList* m_cases;
    Fold* m_casesFold = nullptr;
};

} // namespace tiltbox::gui
