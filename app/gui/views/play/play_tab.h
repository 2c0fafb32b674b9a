// Play: can I solve it?
#pragma once

#include "gui/views/common/tab.h"

namespace tiltbox::gui {

class PlayTab final : public Tab {
    Q_OBJECT

public:
    explicit PlayTab(const Context& context);

    Timeline& timeline() override { return m_game.timeline; }
    int leap(bool isNext) override;
    bool takesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override { m_game.move(*arrowOf(key)); }
    QAction* ownUndo() const override { return m_isEditLast ? nullptr : m_actions["takeBack"]; }
    QAction* ownRedo() const override { return m_isEditLast ? nullptr : m_actions["playAgain"]; }
    bool backOut() override;
    Picture picture() const override;

private:
    void refresh() override;
    void wantModels(bool wanted) override;
    void addGameCommands();
    void addHelpCommands();
    QWidget* makePanel();
    Scene scene() const;

    GameSession& m_game;
    /// Whether the document has been edited here since the last move, as by deleting a board. Undo is then for that.
    bool m_isEditLast = false;
    BoardView* m_board;
    QLabel* m_notes = makeNote({}, Tone::Muted, "playNotes");
    QLabel* m_count = makeHeadline("playCount");
    QLabel* m_standing = makeNote({}, Tone::Muted, "playStanding");
    QLabel* m_best = makeNote({}, Tone::Plain, "playBest");
    QLabel* m_goal = makeNote({}, Tone::Plain, "playGoal");
    QLabel* m_rules = makeNote({}, Tone::Plain, "playRules");
    QLabel* m_keys = makeNote({}, Tone::Plain, "playKeys");
    QToolButton* m_next = nullptr;
    QWidget* m_hint = nullptr;
    QWidget* m_solve = nullptr;
    QWidget* m_wayBack = nullptr;
    QPushButton* m_reveal = nullptr;
};

} // namespace tiltbox::gui
