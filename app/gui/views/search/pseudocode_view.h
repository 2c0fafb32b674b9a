// The search in a few lines of pseudocode, with the line of this step marked and a mistake's line under the right one.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

namespace tiltbox::gui {

class PseudocodeView : public QFrame {
    Q_OBJECT

public:
    PseudocodeView() { setObjectName("pseudocode"); }

    void showStep(const LessonRun& run, int step);

private:
    void showLine(std::size_t index, const QString& text, int indent, Tone tone, const char* marked);

    QVBoxLayout* m_column = makeColumn(this, 4, 0);
    std::vector<QLabel*> m_lines;
};

} // namespace tiltbox::gui
