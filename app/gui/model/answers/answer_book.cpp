#include "gui/model/answers/answer_book.h"

#include "puzzle/puzzle.h"

#include <QElapsedTimer>

namespace tiltbox::gui {
namespace {

// Two rounds, so that one hard board does not hold up the easy ones after it.
constexpr std::array kSecondsOfRound{0.05, 5.0};

AnswerBook::Summary summarise(const SearchResult& result, const Limits& tried) {
    return {result.status, result.hasSolution() ? std::optional(result.bestCost()) : std::nullopt, result.lowerBound,
            tried, result.distinctSolutions};
}

} // namespace

AnswerBook::AnswerBook(Document& document, LiveSolver& solver) : m_document(document), m_solver(solver) {
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(50);
    connect(&m_idleTimer, &QTimer::timeout, this, &AnswerBook::start);
    connect(&m_job, &Job::failed, this, &AnswerBook::failed);
    connect(&solver, &LiveSolver::changed, this, &AnswerBook::followSolver);
    connect(&document, &Document::replaced, this, [this] { m_ratings.clear(); });
    connect(&document, &Document::listChanged, this, &AnswerBook::followSolver);
}

std::optional<Rating> AnswerBook::ratingOf(const Entry& entry) const {
    const auto found = m_ratings.find(entry.revision);
    return found == m_ratings.end() ? std::nullopt : std::optional(*found);
}

void AnswerBook::addRatings(const QHash<quint64, Rating>& byRevision) {
    m_ratings.insert(byRevision);
    emit changed();
}

void AnswerBook::keepRatingUpToDate(quint64 revision, Rating rating) {
    if (!m_ratings.isEmpty())
        addRatings({{revision, rating}});
}

void AnswerBook::followSolver() {
    m_job.drop();
    m_idleTimer.start();
    const Answer* answer = m_solver.current();
    if (!answer)
        return;
    Summary summary = summarise(answer->result, m_solver.limits());
    if (summary.status == Status::Cancelled)
        summary.status = Status::Searching;
    if (summary.status != Status::Searching || (summary.cost && !summaryOf(m_document.current()).isProved()))
        add({{answer->revision, summary}});
}

void AnswerBook::start() {
    if (m_solver.isRunning() || !m_solver.isLive())
        return;
    for (const double seconds : kSecondsOfRound) {
        const Limits limits{std::min(seconds, m_solver.limits().seconds), m_solver.limits().bytes};
        std::vector<std::pair<std::shared_ptr<const Entry>, SearchOptions>> open;
        for (const auto& entry : m_document.entries()) {
            const Summary known = summaryOf(*entry);
            const bool getsMore = known.tried.seconds < limits.seconds ||
                                  (known.tried.seconds == limits.seconds && known.tried.bytes < limits.bytes);
            const bool fellShort =
                known.status == Status::Limit || (known.status == Status::Solved && !known.solutions);
            const bool isOpen = known.status == Status::Searching || (fellShort && getsMore);
            if (isOpen && entry->id != m_document.current().id)
                open.emplace_back(entry, m_solver.optionsFor(*entry, limits));
        }
        if (open.empty())
            continue;
        const auto work = [this, open, limits](const JobContext& context) {
            QHash<quint64, Summary> found;
            QElapsedTimer sinceReport;
            sinceReport.start();
            for (auto [entry, options] : open) {
                options.cancelled = context.cancelCheck();
                options.countSolutions = true;
                const SearchResult result =
                    entry->level.flaw ? SearchResult{.status = Status::Invalid} : solve(entry->level.board, options);
                if (options.cancelled())
                    break;
                found.insert(entry->revision, summarise(result, limits));
                if (result.status == Status::Limit)
                    context.post([this, revision = entry->revision,
                                  bounds = LiveSolver::Bounds{result.best, result.lowerBound}] {
                        m_solver.remember(revision, bounds);
                    });
                if (sinceReport.hasExpired(40)) {
                    context.post([this, batch = std::exchange(found, {})] { add(batch); });
                    sinceReport.start();
                }
            }
            return found;
        };
        m_job.start(work, [this](const QHash<quint64, Summary>& found) {
            add(found);
            start();
        });
        return;
    }
}

void AnswerBook::add(const QHash<quint64, Summary>& summaries) {
    m_summaries.insert(summaries);
    emit changed();
}

} // namespace tiltbox::gui
