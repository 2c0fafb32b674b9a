// A short answer for every board of the list, solved in the background. It gives way to the open board.
#pragma once

#include "design/internal/difficulty/rating.h"
#include "gui/model/answers/live_solver.h"

#include <QHash>

namespace tiltbox::gui {

class AnswerBook : public QObject {
    Q_OBJECT

public:
    struct Summary {
        Status status = Status::Searching;
        /// Of the optimal solution, or else of the best known.
        std::optional<Cost> cost;
        int lowerBound = 0;
        /// What a search that reached its limit was given.
        Limits tried;
        std::optional<std::uint64_t> solutions;

        bool isProved() const { return status == Status::Solved || status == Status::Unsolvable; }
    };

    AnswerBook(Document& document, LiveSolver& solver);

    Summary summaryOf(const Entry& entry) const { return m_summaries.value(entry.revision); }
    /// Rating every board would take too long, so it has only those that it is told.
    std::optional<Rating> ratingOf(const Entry& entry) const;
    void addRatings(const QHash<quint64, Rating>& byRevision);
    /// Only once it has others, for a list with a rating here and there would puzzle a newcomer.
    void keepRatingUpToDate(quint64 revision, Rating rating);

signals:
    void changed();
    void failed(const tiltbox::Problem& problem);

private:
    void followSolver();
    void start();
    void add(const QHash<quint64, Summary>& summaries);

    Document& m_document;
    LiveSolver& m_solver;
    QHash<quint64, Summary> m_summaries;
    QHash<quint64, Rating> m_ratings;
    QTimer m_idleTimer;
    Job m_job;
};

} // namespace tiltbox::gui
