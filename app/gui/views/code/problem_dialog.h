// The form that makes a problem of the user's own from a built-in judge, for the open document.
#pragma once

#include "gui/model/workspace.h"
#include "gui/views/common/form_dialog.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace tiltbox::gui {

class ProblemDialog : public FormDialog {
    Q_OBJECT

public:
    ProblemDialog(QWidget* parent, Workspace& workspace);
    void accept() override;

private:
    struct RangeFields {
        QWidget* row = nullptr;
        QSpinBox* least = nullptr;
        QSpinBox* most = nullptr;
    };

    RangeFields addRange(const QString& label, const QString& name, int least, int most);
    void addButtons();
    void showJudge(const Judge& judge);
    /// What the fields say. Null if that is no problem, and the dialog then says why.
    const Judge* checkedJudge();
    void load();
    void saveCopy();

    Workspace& m_workspace;
    PuzzleKind m_puzzle = PuzzleKind::Marbles;
    QComboBox* m_base = nullptr;
    QLineEdit* m_name = nullptr;
    RangeFields m_sides;
    /// For each puzzle, one for each of its counted pieces.
    std::map<PuzzleKind, std::vector<RangeFields>> m_pieces;
    QSpinBox* m_limit = nullptr;
    QComboBox* m_cases = nullptr;
    QComboBox* m_output = nullptr;
    QDoubleSpinBox* m_seconds = nullptr;
    QSpinBox* m_mebibytes = nullptr;
    QLabel* m_fault = makeNote({}, Tone::Bad, "fault");
};

} // namespace tiltbox::gui
