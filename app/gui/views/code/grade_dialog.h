// The table of a graded class. It stays open beside the window, where its rows open their boards.
#pragma once

#include "gui/model/workspace.h"
#include "gui/views/code/code_editor.h"
#include "gui/views/code/report_view.h"
#include "gui/views/common/choosers.h"

#include <QDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QTreeWidget>

namespace tiltbox::gui {

class GradeDialog : public QDialog {
    Q_OBJECT

public:
    GradeDialog(QWidget* parent, Workspace& workspace);
    void reject() override;

private:
    void layOut();
    void start();
    void refreshTable();
    void refresh();
    /// Null if no row is selected.
    const Grade* selectedGrade() const;
    /// With the board of that test, or else the one that its report is about.
    void openSelected(std::optional<int> test = std::nullopt);
    void showMainWindow();
    void exportTable();

    Workspace& m_workspace;
    ClassGrading& m_grading;
    QLineEdit* m_folder = new QLineEdit;
    JudgeChooser* m_judge;
    QComboBox* m_tests;
    QDoubleSpinBox* m_timeScale;
    QPushButton* m_start;
    QPushButton* m_open;
    QPushButton* m_export;
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_summary = makeNote({}, Tone::Plain, "gradeSummary");
    QTreeWidget* m_table = new QTreeWidget;
    CodeEditor* m_source = new CodeEditor;
    ReportView* m_report = new ReportView;
};

} // namespace tiltbox::gui
