// Everything that one window knows, with no widget in it. Data flows one way:
// tool -> undo command -> document -> solve job -> answer -> views.
#pragma once

#include "gui/base/preferences.h"
#include "gui/model/answers/answer_book.h"
#include "gui/model/answers/kept_paths.h"
#include "gui/model/document/judge_choice.h"
#include "gui/model/editing/editor.h"
#include "gui/model/playback/path_check.h"
#include "gui/model/playback/play_test.h"
#include "gui/model/search/lesson.h"
#include "gui/model/search/search_graph.h"
#include "gui/model/search/state_inspector.h"
#include "gui/model/testing/program_test.h"

namespace tiltbox::gui {

class Workspace : public QObject {
    Q_OBJECT

public:
    /// Who has the arrow keys and the clicks on the board.
    enum class Mode : std::uint8_t { Edit, Cursor, PlayTest, Lesson };

    explicit Workspace(Preferences& sharedPreferences);

    Mode mode() const { return m_mode; }
    /// Whether the open board suits the mode.
    bool allows(Mode mode) const;
    void setMode(Mode mode);
    /// Whether the graph may be in view: not while it would give the answer away.
    bool allowsGraph() const { return m_mode != Mode::PlayTest && !isAnswerHidden(); }
    /// What is in view, which is what was chosen if the mode allows it.
    View view() const;
    void setView(View view);
    /// Until the user chooses, it shows where there is more than one board, and not with the lesson or the graph, which
    /// need the room.
    bool showsBoardList() const;
    void setShowsBoardList(bool shown);
    bool isPresenting() const { return m_isPresenting; }
    void setPresenting(bool presenting);
    /// While presenting, until it is asked for.
    bool isAnswerHidden() const { return m_isPresenting && !m_isRevealed && m_mode != Mode::Lesson; }
    void setAnswerRevealed(bool revealed);
    /// Puts a title that is being typed into the document. Whatever reads or replaces the document calls it first.
    void finishTyping() { emit typingMustFinish(); }
    /// Leaves the innermost of what is going on: what Esc does.
    void backOut();

    /// A press on a cell, by mouse or keyboard. What it does depends on the mode.
    void press(Position cell, bool isSecondary, bool inspects = false);

    /// With the button held, and as it is let go.
    void drag(Position cell);
    void release();

    /// After a win in a play-test: the index of the next board that can be played, if there is one.
    std::optional<int> nextToPlay() const;
    void playNext();

    const Judge& judge() const { return judges.of(document.board().kind()); }
    /// Not where it would give the answer away, nor in the lesson, which has a search of its own.
    bool showsSearch() const { return m_mode != Mode::PlayTest && m_mode != Mode::Lesson && !isAnswerHidden(); }
    /// Null if there is none to show.
    std::shared_ptr<const Heat> visibleHeat() const;
    /// The count of states of each depth, for the search that the heatmap shows. Empty where there is no heatmap to go
    /// with it.
    std::span<const std::uint64_t> layers() const;
    /// Whether Shift+arrows can skip steps: to the next push, or in a lesson to the next state taken from the queue.
    bool hasLeaps() const;
    /// A lesson with a mistake has two panes, and everything else one.
    int paneCount() const { return lesson.pane(LessonRun::kWrong) ? 2 : 1; }
    Scene scene(int pane = 0) const;
    GraphScene graphScene(int pane = 0) const;
    /// A click on a state of the graph.
    void pressState(int pane, int node);
    /// "Row 4, column 6: Wall", and the heatmap's value there.
    QString describeCell(Position cell, int pane = 0) const;

    Preferences& preferences;
    Document document;
    JudgeChoice judges{document, preferences};
    Editor editor{document};
    LiveSolver solver{document};
    AnswerBook answers{document, solver};
    KeptPaths keptPaths{document, solver};
    LiveFrontier frontier{solver};
    Timeline timeline{document, solver, frontier};
    HeatView heatView{document, solver, frontier, timeline};
    PlayTest playTest{document, solver, keptPaths, timeline};
    PathCheck pathCheck{document, solver, keptPaths, timeline};
    StateInspector inspector{document, solver, timeline, heatView};
    SearchGraph graph{solver, timeline};
    Lesson lesson{document, preferences, judges, timeline};
    ProgramTest programTest{document, preferences, judges, pathCheck};

signals:
    /// Something that a view shows has changed. It comes once for a whole burst of changes.
    void changed();
    /// A passing message for the status bar.
    void notice(const QString& text);
    /// A click on the board has done nothing.
    void refused(const QString& reason);
    void typingMustFinish();

private:
    void applyPreferences();
    void pressInPlayTest(Position cell);
    void clickInPlayTest(Position cell);

    Mode m_mode = Mode::Edit;
    View m_view = View::Board;
    std::optional<bool> m_showsBoardList;
    bool m_isPresenting = false;
    bool m_isRevealed = false;
    QTimer m_burstTimer;
    /// The open board at its start, which costs too much to work out for every frame.
    mutable Scene m_startScene;
    mutable quint64 m_startSceneRevision = 0;
};

} // namespace tiltbox::gui
