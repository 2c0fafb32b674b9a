// Beside the lesson: the choice of a mistake and what it does here, the pseudocode, and the queue.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/widgets.h"
#include "gui/transfer/importer.h"

namespace tiltbox::gui {

class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, Importer& importer, const ActionSet& actions);

private:
    void refresh();
    void showMistake(const LessonRun* run);
    std::pair<QString, Tone> effectOf(const LessonRun& run) const;

    Workspace& m_workspace;
    QComboBox* m_mistakes;
    std::optional<PuzzleKind> m_listedPuzzle;
    QLabel* m_about = makeNote({}, Tone::Muted, "mistakeAbout");
    QLabel* m_effect = makeNote({}, Tone::Plain, "mistakeEffect");
    QPushButton* m_showDifference;
    QPushButton* m_example;
    QLabel* m_fix = makeNote({}, Tone::Muted, "mistakeFix");
    QLabel* m_codeKey = makeNote();
};

} // namespace tiltbox::gui
