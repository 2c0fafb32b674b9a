// The open board as judge input, and whether the judge takes it and what it then prints.
#pragma once

#include "gui/base/widgets.h"
#include "gui/transfer/exporter.h"

namespace tiltbox::gui {

class JudgePanel : public QWidget {
    Q_OBJECT

public:
    JudgePanel(Workspace& workspace, Exporter& exporter);

    void refresh();

private:
    std::pair<QString, Tone> validity() const;
    void showText();

    Workspace& m_workspace;
    QPlainTextEdit* m_text;
    QLabel* m_fault = makeNote({}, Tone::Warning, "problemFault");
    QLabel* m_validity = makeNote({}, Tone::Good, "validity");
    /// The judge and the board that these are of.
    std::pair<const Judge*, quint64> m_shown;
    std::vector<Problem> m_violations;
    QTimer m_textTimer;
};

} // namespace tiltbox::gui
