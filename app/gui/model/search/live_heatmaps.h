// The two heatmaps of the open board, depth by depth. They come from a plain search that keeps its states, or where
// that is too large from the solver's trace, which only counts them.
#pragma once

#include "gui/base/preferences.h"
#include "gui/model/answers/live_solver.h"
#include "gui/model/playback/timeline.h"
#include "gui/render/heatmaps.h"

namespace tiltbox::gui {

class LiveHeatmaps : public QObject {
    Q_OBJECT

public:
    LiveHeatmaps(Document& document, LiveSolver& solver, const Preferences& preferences);

    /// Nothing is searched while they are out of sight.
    void setWanted(bool wanted);
    /// Whether a board opens at its start, and not part of the way into its search.
    void setOpensAtStart(bool opensAtStart) { m_opensAtStart = opensAtStart; }
    bool isWorking() const { return m_job.isRunning() || m_focusTimer.isActive() || m_focusJob.isRunning(); }

    /// At the timeline's depth. Null while there are none. During an edit they are of the board before it.
    const Heatmaps* current() const;
    /// Whether they have caught up with it.
    bool isOfOpenBoard() const {
        return m_revision == m_document.current().revision && !m_job.isRunning() && m_frontier;
    }
    /// Whether they are of an earlier board, and have been for long enough that showing so is no flicker.
    bool isOutdated() const;
    /// How many states each depth has.
    std::span<const std::uint64_t> layers() const;
    /// The answer whose trace they show; null if they show the plain search.
    const Answer* tracedAnswer() const;
    /// Null unless they show the plain search.
    const learn::Frontier* frontier() const { return tracedAnswer() ? nullptr : m_frontier.get(); }

    /// Narrows the other piece's map to the states that have this piece on this cell.
    void setFocus(std::optional<Token> focus);
    bool hasFocus() const { return m_focus.has_value(); }
    /// Whether the narrowed map lacks some of those states, because the solver did not give them all.
    bool isFocusPartial() const { return !m_focused.empty() && m_isFocusPartial; }
    /// For when the language has changed.
    void invalidate();

    Timeline timeline;

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void followBoard();
    void followLayers();
    /// Takes up the focus that was asked for, if the maps have anything on its cell.
    void applyFocus();
    /// Whether the plain search has the very states that the maps count, up to the timeline's depth.
    bool knowsStates() const;
    void askSolverForFocus();

    Document& m_document;
    LiveSolver& m_solver;
    const Preferences& m_preferences;
    bool m_isWanted = false;
    bool m_opensAtStart = false;
    /// Until the user moves the timeline, the depth is chosen for them.
    bool m_choosesDepth = true;
    int m_chosenDepth = 0;
    quint64 m_boardId = 0;
    quint64 m_revision = 0;
    Scene m_start;
    /// It holds the first depths only, if the search did not end.
    std::shared_ptr<const learn::Frontier> m_frontier;
    std::optional<Token> m_askedFocus;
    std::optional<Token> m_focus;
    std::vector<ReachedState> m_focused;
    bool m_isFocusPartial = false;
    int m_depth = 0;
    mutable std::optional<Heatmaps> m_heatmaps;
    QTimer m_graceTimer;
    QTimer m_focusTimer;
    Job m_job;
    Job m_focusJob;
};

} // namespace tiltbox::gui
