// The one timeline that drives the pieces and the heatmap.
#pragma once

#include "gui/model/answers/live_frontier.h"
#include "gui/render/scene.h"

#include <QElapsedTimer>

namespace tiltbox::gui {

class Timeline : public QObject {
    Q_OBJECT

public:
    /// What a step is: a move of the solution, a move of some other path, a depth of the search or a cost of its
    /// frontier, or one thing that the textbook search does.
    enum class Track : std::uint8_t { Solution, OtherPath, Search, Lesson };

    static constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    Timeline(Document& document, LiveSolver& solver, LiveFrontier& frontier);

    Track track() const { return m_track; }
    /// Null unless the steps are moves.
    const PlayedPath* path() const { return m_path.get(); }
    int length() const { return m_length; }
    int position() const { return m_position; }
    Moment moment() const { return {.path = path(), .step = m_position, .time = m_time, .frontier = m_wave.get()}; }
    int depth() const { return moment().depth(); }
    /// The first step that has so many tilts or pushes, or else the last.
    int positionOfDepth(int depth) const;
    /// Just after the next or the previous push; with none, the end or the start.
    int positionOfPush(bool isNext) const;
    /// At rest the board shows its start, and can be edited.
    bool isAtRest() const { return m_isAtRest; }
    bool isPlaying() const { return m_isPlaying; }
    /// Whether a replayed search is at its end, so that playing goes on with the solution.
    bool offersSolution() const;
    /// Whether the search has found a solution, or a better one, since stepping began. It is taken up at the next rest.
    bool missesBetterSolution() const;
    double speed() const { return m_speed; }

    void rest();
    /// A move to the next or previous step is animated.
    void seek(int position);
    void setPlaying(bool playing);
    /// Pauses, and ends the move that is being animated at once.
    void standStill();
    void setSpeed(double speed);

    void showSolution(int position);
    /// Animates on from step `from`, if given.
    void showPath(std::shared_ptr<const PlayedPath> path, int position, std::optional<int> from = std::nullopt);
    void showLesson(int stepCount);
    /// Plays the search, as soon as there is a finished one.
    void replaySearch();

signals:
    void changed();
    /// Only `moment` has changed.
    void moved();

private:
    void followSolver();
    void leaveRest();
    void loadSearch();
    void load(Track track, std::shared_ptr<const PlayedPath> path, int length);
    void loadAnswer();
    void animate();
    void advance();
    void endAnimation();
    double stepsPerSecond() const;

    Document& m_document;
    LiveSolver& m_solver;
    LiveFrontier& m_frontier;
    Track m_track = Track::Solution;
    std::shared_ptr<const PlayedPath> m_path;
    /// On the search's track, if its steps are costs.
    std::shared_ptr<const learn::Frontier> m_wave;
    int m_length = 0;
    int m_position = 0;
    /// The position with the fraction of a move that is being animated.
    double m_time = 0;
    double m_speed = 1;
    bool m_isAtRest = true;
    bool m_isPlaying = false;
    bool m_awaitsSearch = false;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
};

} // namespace tiltbox::gui
