// Testing the user's program, beside the board: which program, what it gets wrong, and the boards that it has failed.
#pragma once

#include "gui/base/action_set.h"
#include "gui/transfer/importer.h"
#include "gui/views/code/report_view.h"
#include "gui/views/common/choosers.h"

#include <QListWidget>
#include <QProgressBar>

namespace tiltbox::gui {

class TestPanel : public QWidget {
    Q_OBJECT

public:
    TestPanel(Workspace& workspace, Importer& importer, const ActionSet& actions);

private:
    void refresh();
    void refreshCases();
    void openCase(int index);

    Workspace& m_workspace;
    Importer& m_importer;
    ProgramTest& m_test;
    JudgeChooser* m_judge;
    QSpinBox* m_seconds;
    QPushButton* m_start;
    QPushButton* m_runHere;
    QPushButton* m_findTool;
    QProgressBar* m_progress = new QProgressBar;
    ReportView* m_report = new ReportView;
    QLabel* m_casesTitle;
    QListWidget* m_cases = new QListWidget;
};

} // namespace tiltbox::gui
