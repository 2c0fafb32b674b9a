// Validates a pasted input and judges a pasted output, as they are typed.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"
#include "gui/views/common/choosers.h"

#include <QDialog>

namespace tiltbox::gui {

class CheckDialog : public QDialog {
    Q_OBJECT

public:
    CheckDialog(QWidget* parent, Workspace& workspace);

private:
    struct CheckResult {
        std::optional<Problem> invalidity;
        /// Why the output could not be judged.
        std::optional<Problem> obstacle;
        std::vector<Board> boards;
        std::optional<Judgement> judgement;
        QByteArray expected;
    };

    void check();
    /// Of the output that has been judged.
    JudgedReport report() const;
    void showResult(CheckResult result);

    Limits m_limits;
    JudgeChooser* m_judge;
    QPlainTextEdit* m_input;
    QPlainTextEdit* m_output;
    QLabel* m_validity = makeNote({}, Tone::Muted, "inputValidity");
    QLabel* m_verdict = makeNote({}, Tone::Muted, "checkVerdict");
    QPushButton* m_show;
    CheckResult m_result;
    Job m_job;
};

} // namespace tiltbox::gui
