// A place among some steps, which can be moved and played. What a step is, its owner knows.
#pragma once

#include "puzzle/internal/played_path.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace tiltbox::gui {

class Timeline : public QObject {
    Q_OBJECT

public:
    struct Steps {
        int count = 0;
        double perSecond = 1;
        /// Whether pieces move from one step to the next.
        bool areAnimated = false;

        /// With no path there are none.
        static Steps ofMoves(const PlayedPath* path);
        /// Slow enough to follow, unless the whole would then take more than a minute and a half.
        static Steps ofDepths(int count) { return {count, std::max(1.25, count / 90.0)}; }
        /// A few a second, and never more than a quarter of a minute for all.
        static Steps ofStates(int count) { return {count, std::max(4.0, count / 15.0)}; }
        /// Time to read a short sentence.
        static Steps ofSentences(int count) { return {count, 1}; }
    };

    Timeline();

    int length() const { return m_steps.count; }
    int position() const { return m_position; }
    /// The position, less the part of its move that is still to be animated.
    double time() const { return m_time; }
    bool isPlaying() const { return m_isPlaying; }
    bool isAtStart() const { return m_position == 0 && m_time == 0 && !m_isPlaying; }
    double speed() const { return m_speed; }

    /// Stops, and stands at `position`.
    void load(const Steps& steps, int position = 0);
    /// Keeps its place as far as it can, and goes on playing.
    void resize(const Steps& steps);
    /// A move to the next or the previous step is animated.
    void seek(int position);
    /// However far it is, in less than a second.
    void animateTo(int position);
    /// Plays on to there, in a few seconds at most.
    void playTo(int position);
    /// From the start, if it is at the end.
    void setPlaying(bool playing);
    /// Pauses, and ends the move that is being animated at once.
    void standStill();
    void setSpeed(double speed);

signals:
    void changed();
    /// Only `time` has changed.
    void moved();

private:
    void animate();
    void advance();

    Steps m_steps;
    int m_position = 0;
    double m_time = 0;
    double m_speed = 1;
    bool m_isPlaying = false;
    /// Where playing stops, if that is not the end.
    std::optional<int> m_stop;
    /// The steps a second that it takes to arrive in time.
    double m_haste = 0;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
};

} // namespace tiltbox::gui
