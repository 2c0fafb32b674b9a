// Play: can I solve it?
#pragma once

#include "gui/views/common/tab.h"

namespace tiltbox::gui {

class PlayTab final : public Tab {
    Q_OBJECT

public:
    explicit PlayTab(const Context& context);

    Timeline& timeline() override { return m_game.timeline; }
    bool takesKey(const QKeyEvent& key) const override { return m_game.played() && arrowOf(key); }
    void pressKey(const QKeyEvent& key) override { m_game.move(*arrowOf(key)); }
    QAction* ownUndo() const override { return m_actions["takeBack"]; }
    bool backOut() override;
    Picture picture() const override;

private:
    void refresh() override;
    void wantModels(bool wanted) override { m_game.setWanted(wanted); }
    void addCommands();
    Scene scene() const;
    /// How the game stands, in a sentence.
    std::pair<QString, Tone> standing() const;

    PlayTest& m_game;
    BoardView* m_board;
    QLabel* m_count = makeHeadline("playCount");
    QLabel* m_standing = makeNote({}, Tone::Muted, "playStanding");
    QLabel* m_goal = makeNote({}, Tone::Plain, "playGoal");
    QLabel* m_rules = makeNote({}, Tone::Plain, "playRules");
    QLabel* m_keys = makeNote({}, Tone::Plain, "playKeys");
    QToolButton* m_next = nullptr;
};

} // namespace tiltbox::gui
