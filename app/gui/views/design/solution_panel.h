// The open board's answer: its length, what is proved of it, and its moves or legs. For an unfinished board, the rules.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"
#include "gui/views/common/move_strip.h"
#include "gui/views/design/leg_list.h"

namespace tiltbox::gui {

class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolutionPanel(Workspace& workspace);

    void refresh();
    /// The solver's count, time and memory, for the tab to fold away.
    QLabel& details() const { return *m_details; }
    bool wantsSpareRoom() const { return m_legs->topLevelItemCount() > LegList::kRowsAskedFor; }

private:
    /// What can be done about a search that has not ended with a proof.
    struct Offer {
        QString text;
        QString button;
        std::function<void()> action;
    };

    QString headlineOf(const Answer* answer) const;
    QString standingOf(const Answer* answer) const;
    QString changeOf(const Answer* answer) const;
    Offer offer() const;
    void showSteps(const Answer* answer);

    Workspace& m_workspace;
    QLabel* m_headline = makeHeadline("headline");
    QLabel* m_change = makeLabel({}, Tone::Plain, "change");
    QLabel* m_standing = makeNote({}, Tone::Muted, "standing");
    QLabel* m_offer = makeNote({}, Tone::Muted, "offer");
    QPushButton* m_offerButton;
    MoveStrip* m_moves;
    QPushButton* m_playOn;
    LegList* m_legs = new LegList;
    QWidget* m_help = new QWidget;
    QLabel* m_rules = makeNote({}, Tone::Plain, "rules");
    QLabel* m_details = makeNote({}, Tone::Muted, "details");
};

} // namespace tiltbox::gui
