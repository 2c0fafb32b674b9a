// The open board as judge input, and which of the judge's constraints it breaks.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/widgets.h"
#include "gui/model/workspace.h"
#include "gui/views/common/choosers.h"

namespace tiltbox::gui {

class JudgePanel : public QWidget {
    Q_OBJECT

public:
    JudgePanel(Workspace& workspace, const ActionSet& actions);

private:
    void refresh();
    void showValidity(const Judge& judge, const Board& board);
    void showText();

    Workspace& m_workspace;
    JudgeChooser* m_judge;
    QPlainTextEdit* m_text;
    QLabel* m_fault = makeNote({}, Tone::Warning, "problemFault");
    QLabel* m_validity = makeNote({}, Tone::Good, "validity");
    quint64 m_shownRevision = 0;
    int m_shownOrigin = 0;
    const Judge* m_shownJudge = nullptr;
    QTimer m_textTimer;
};

} // namespace tiltbox::gui
