// Grades a folder of submissions into a table. It stays open beside the window, where its rows open their boards.
#pragma once

#include "gui/transfer/importer.h"
#include "gui/views/code/report_view.h"
#include "gui/views/common/choosers.h"
#include "judge/internal/grading/grading.h"

#include <QDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QTreeWidget>

namespace tiltbox::gui {

class GradeDialog : public QDialog {
    Q_OBJECT

public:
    GradeDialog(QWidget* parent, Workspace& workspace, Importer& importer);
    void reject() override;

private:
    void layOut();
    void start();
    void addGrade(Grade grade);
    void refresh();
    /// Null if no row is selected.
    const Grade* selectedGrade() const;
    void openSelected();
    void showMainWindow();
    void exportTable();

    Workspace& m_workspace;
    Importer& m_importer;
    QLineEdit* m_folder = new QLineEdit;
    JudgeChooser* m_judge;
    QComboBox* m_tests;
    QPushButton* m_start;
    QPushButton* m_open;
    QPushButton* m_export;
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_summary = makeNote({}, Tone::Plain, "gradeSummary");
    QTreeWidget* m_table = new QTreeWidget;
    ReportView* m_report = new ReportView;

    /// The table is of this judge, whichever has been chosen since.
    const Judge* m_gradedJudge = nullptr;
    std::vector<Grade> m_grades;
    int m_submissionCount = 0;
    /// Why there is no table, or what it leaves out.
    QString m_remark;
    Job m_job;
};

} // namespace tiltbox::gui
