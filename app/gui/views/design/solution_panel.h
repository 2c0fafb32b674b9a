// The open board's answer: its length, what was proved, the moves, and what the chosen judge would print.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"
#include "gui/views/common/move_strip.h"

namespace tiltbox::gui {

class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolutionPanel(Workspace& workspace);

private:
    void refresh();
    QString headlineOf(const Answer* answer) const;
    /// What is proved of a solution that may not be optimal, or why there is none.
    QString standingOf(const Answer* answer) const;
    QString detailOf(const Answer* answer) const;
    QString changeOf(const Answer* answer) const;
    void showMoves(const Answer* answer);
    void showJudgeNote(const Answer* answer);

    Workspace& m_workspace;
    QLabel* m_headline = makeNote({}, Tone::Plain, "headline");
    QLabel* m_change = makeLabel({}, Tone::Plain, "change");
    QLabel* m_standing = makeNote({}, Tone::Plain, "standing");
    QLabel* m_detail = makeNote({}, Tone::Muted, "detail");
    QLabel* m_judgeNote = makeNote({}, Tone::Muted, "judgeNote");
    QPushButton* m_more;
    MoveStrip* m_moves;
};

} // namespace tiltbox::gui
