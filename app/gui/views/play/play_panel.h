// A play-test: your count against the optimum, and whether the board can still be won.
#pragma once

#include "gui/base/action_set.h"
#include "gui/base/widgets.h"
#include "gui/model/workspace.h"
#include "gui/views/common/move_strip.h"

namespace tiltbox::gui {

class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(Workspace& workspace, const ActionSet& actions);

    /// How the play-test stands, in a sentence.
    static std::pair<QString, Tone> standingOf(const Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_count = makeNote({}, Tone::Plain, "playCount");
    QLabel* m_standing = makeNote({}, Tone::Muted, "playStanding");
    MoveStrip* m_moves;
};

} // namespace tiltbox::gui
