// Everything that one window knows, with no widget in it. Data flows one way:
// tool -> undo command -> document -> solve job -> answer -> views.
#pragma once

#include "gui/model/answers/answer_book.h"
#include "gui/model/answers/what_if_map.h"
#include "gui/model/difficulty/live_profile.h"
#include "gui/model/editing/editor.h"
#include "gui/model/lecture/lecture.h"
#include "gui/model/play/game_session.h"
#include "gui/model/playback/solution_playback.h"
#include "gui/model/search/live_heatmaps.h"
#include "gui/model/search/search_graph.h"
#include "gui/model/testing/class_grading.h"
#include "gui/model/testing/program_test.h"

namespace tiltbox::gui {

class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Preferences& sharedPreferences);

    /// For the stack of tabs and a lecture alone: a tab is told when it is opened, and nothing else needs to know.
    TabId tab() const { return m_tab; }
    void openTab(TabId tab);
    SearchView searchView() const { return m_searchView; }
    void setSearchView(SearchView view);
    /// Opens the Search tab too.
    void openSearch(SearchView view);
    /// Opens Play at the first finished board that has not been won.
    void playCollection();
    /// Opens Play at the step that Design shows. The game there is set aside.
    void playOnFromStep();
    /// Solves the open board if need be, and plays its solution.
    void solveAndPlay();

    /// Until the user chooses, it shows where there is more than one board.
    bool showsBoardList() const { return m_showsBoardList.value_or(document.count() > 1); }
    void setShowsBoardList(bool shown);

    bool isPresenting() const { return m_isPresenting; }
    void setPresenting(bool presenting);
    /// While presenting, until it is asked for.
    bool isAnswerHidden() const { return m_isPresenting && !m_isRevealed; }
    /// Whether to withhold the optimum: in a presentation until it is revealed, and in Play until it is won or asked
    /// for.
    bool isAnswerSecret() const { return m_isPresenting ? !m_isRevealed : game.isWanted() && !game.isAnswerShown(); }
    void setAnswerRevealed(bool revealed);

    /// Puts a title that is being typed into the document. Whatever reads or replaces the document calls it first.
    void finishTyping() { emit typingMustFinish(); }
    /// For when the language has changed.
    void forgetWords();

    const Judge& judge() const { return judges.of(document.board().kind()); }
    /// The open board at its start, with its dead squares if they are asked for.
    Scene startScene() const;

    Preferences& preferences;
    Document document;
    JudgeChoice judges{document, preferences};
    Editor editor{document};
    LiveSolver solver{document};
    AnswerBook answers{document, solver};
    KeptPaths keptPaths{document, solver};

    // Design
    PathCheck pathCheck{document, solver, keptPaths};
    SolutionPlayback playback{document, solver, pathCheck};
    WhatIfMap whatIf{solver};
    LiveProfile profile{solver};
    // Search
    LiveHeatmaps heatmaps{document, solver, preferences};
    SearchGraph graph{solver};
    Lesson lesson{document, judges};
    // Play
    SavedGames savedGames;
    GameSession game{document, solver, savedGames};
    // Code
    ReportReview review{preferences};
    ProgramTest programTest{document, preferences, judges, review};
    ClassGrading grading{preferences};

    /// Last, so that the others have heard of a new board before it opens that board's scene.
    Lecture lecture{*this};

signals:
    /// Something that a view shows has changed. It comes once for a whole burst of changes.
    void changed();
    /// It comes at once, so that the next key goes to the new tab.
    void tabOpened();
    /// A passing message for the status bar.
    void notice(const QString& text);
    /// A word on what has just been done on the board, or on why it has not. It shows beside the pointer.
    void remarked(const QString& text);
    void typingMustFinish();

private:
    void applyPreferences();

    TabId m_tab = TabId::Design;
    SearchView m_searchView = SearchView::Heatmap;
    std::optional<bool> m_showsBoardList;
    bool m_isPresenting = false;
    bool m_isRevealed = false;
    QTimer m_burstTimer;
    /// It costs too much to work out for every frame.
    mutable Scene m_startScene;
    mutable quint64 m_startSceneRevision = 0;
};

} // namespace tiltbox::gui
