// Asks what goes into a problem package, and writes it. The samples and the wrong solutions are saved with the
// document.
#pragma once

#include "gui/model/workspace.h"
#include "gui/views/common/choosers.h"
#include "gui/views/common/form_dialog.h"
#include "judge/internal/package/package.h"

#include <QLineEdit>
#include <QListWidget>

namespace tiltbox::gui {

class PackageDialog : public FormDialog {
    Q_OBJECT

public:
    PackageDialog(QWidget* parent, Workspace& workspace);

    /// For the judge in force, and the boards as they are now.
    void run();
    void accept() override;

private:
    void addWrongSolutionList();
    void followJudge();
    void browse();
    PackageSpec spec() const;
    void keepChoicesInTheDocument();

    Workspace& m_workspace;
    JudgeChooser* m_judge;
    QSpinBox* m_count = nullptr;
    QSpinBox* m_seed = nullptr;
    QCheckBox* m_usesOpenBoards = nullptr;
    QListWidget* m_samples = new QListWidget;
    QListWidget* m_wrong = new QListWidget;
    QLineEdit* m_folder = new QLineEdit;
    /// The document's boards that the judge takes, in the order of `m_samples`; and why it does not take the others.
    Entries m_boards;
    QStringList m_leftOut;
};

} // namespace tiltbox::gui
