// How the position of a game can best be won. It is searched for after every move, from what earlier searches found.
#pragma once

#include "gui/model/answers/live_solver.h"

namespace tiltbox::gui {

class Outlook : public QObject {
    Q_OBJECT

public:
    explicit Outlook(LiveSolver& solver);

    void clear();
    /// `state` is where `movesMade` lead on `board`.
    void lookFrom(const Board& board, const State& state, Path movesMade);
    /// What is known so far. Null at first, and after `clear`.
    const Answer* current() const { return m_followsSolver ? m_solver.current() : m_answer.get(); }

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    LiveSolver& m_solver;
    /// At the start it is the board's own answer, unless that search has ended without one.
    bool m_followsSolver = false;
    std::shared_ptr<const Answer> m_answer;
    /// The last way to win that was known, from the start.
    Path m_winningLine;
    Job m_job;
};

} // namespace tiltbox::gui
