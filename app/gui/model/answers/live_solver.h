// Keeps the open board's answer. Every edit drops the running search and starts a new one.
#pragma once

#include "gui/base/job.h"
#include "gui/model/answers/answer.h"
#include "gui/model/document/document.h"

#include <QHash>
#include <QTimer>

namespace tiltbox::gui {

class LiveSolver : public QObject {
    Q_OBJECT

public:
    explicit LiveSolver(Document& document);

    /// For the board as it is now; null if there is none yet. While the search runs it is the result so far.
    const Answer* current() const;
    /// The current answer, or else the one from before the last edits of this board.
    const Answer* latest() const { return m_answer.get(); }
    /// Whether `latest` is out of date, and has been for long enough that showing so is no flicker.
    bool isDimmed() const { return m_answer && !current() && !m_graceTimer.isActive(); }
    /// The cost before the last undo step, if that is proved to have changed it.
    std::optional<Cost> previousCost() const;
    bool isRunning() const { return m_job.isRunning(); }

    bool isLive() const { return m_isLive; }
    void setLive(bool live);
    const Limits& limits() const { return m_limits; }
    void setLimits(const Limits& limits);

    /// Does nothing if the answer is proved already, or on its way.
    void solve();
    /// Again, with more of whatever ran out. Like every search, it starts from what earlier ones found and proved.
    void solveWithMore();
    void stop();
    /// For when somebody else has found a solution.
    void takeUpSolution(const Solution& solution);

    /// What searches of one board have found and proved without finishing.
    struct Bounds {
        std::optional<Solution> best;
        int lowerBound = 0;
    };
    void remember(quint64 revision, const Bounds& bounds);
    /// Has the board's kept paths and findings for the search to start from.
    SearchOptions optionsFor(const Entry& entry, const Limits& limits) const;

signals:
    void changed();

private:
    void followDocument();
    void start(const Limits& limits);
    void endEarly(Status status, const std::optional<Problem>& cause);
    void publish(std::shared_ptr<const Answer> answer);

    Document& m_document;
    bool m_isLive = true;
    Limits m_limits;
    Limits m_lastLimits;
    std::shared_ptr<const Answer> m_answer;
    QHash<quint64, Bounds> m_boundsOfRevision;
    quint64 m_boardId = 0;
    int m_historyIndex = 0;
    std::optional<Cost> m_lastCost;
    std::optional<Cost> m_costBeforeStep;
    QTimer m_graceTimer;
    Job m_job;
};

} // namespace tiltbox::gui
