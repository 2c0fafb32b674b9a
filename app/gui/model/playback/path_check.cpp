#include "gui/model/playback/path_check.h"

#include "design/internal/path_shortening.h"
#include "formats/path_text.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

PathCheck::PathCheck(Document& document, LiveSolver& solver, KeptPaths& keptPaths)
    : m_document(document), m_solver(solver), m_keptPaths(keptPaths) {
    for (const Job* job : {&m_job, &m_shortenJob})
        connect(job, &Job::failed, this, &PathCheck::failed);
    connect(&solver, &LiveSolver::changed, this, &PathCheck::compareWhenReady);
    connect(&document, &Document::boardChanged, this, [this] {
        m_draft.clear();
        setText(std::exchange(m_boardId, m_document.current().id) == m_document.current().id ? m_text : QString());
    });
}

void PathCheck::setText(const QString& text) {
    m_text = text;
    m_job.drop();
    m_shortenJob.drop();
    m_shortening.reset();
    m_route.reset();
    m_comparison = {};
    m_path.clear();
    m_error.reset();

    const Board& board = m_document.board();
    try {
        if (!text.isEmpty() && puzzleOf(board).lacks(board).empty())
            m_path = readPathFor(board, text);
    } catch (const ProblemError& error) {
        m_error = error.problem();
    }
    m_awaitsComparison = !m_path.empty();
    if (!m_path.empty()) {
        // The rules alone are quick, and enough to replay the path while the searches run.
        m_job.start(
            [board, path = m_path](const JobContext& context) {
                return std::make_shared<const Route>(PlayedPath(board, path, context.cancelCheck()));
            },
            [this](std::shared_ptr<const Route> route) {
                m_route = std::move(route);
                compareWhenReady();

                emit changed();
            });
    }
    emit changed();
}

void PathCheck::compareWhenReady() {
    // It takes several proofs, so there is no point in it while the board's own is still open.
    const Answer* answer = m_solver.current();
    const bool isOpen = answer ? !answer->result.isProved() : m_solver.isRunning();
    if (!m_route || isOpen || !std::exchange(m_awaitsComparison, false))
        return;
    m_job.start(
        [route = m_route, limits = m_solver.limits()](const JobContext& context) {
            return compareWithOptimum(route->path(), {limits, context.cancelCheck()});
        },
        [this](PathComparison comparison) {
            m_comparison = std::move(comparison);
            emit changed();
        });
}

void PathCheck::keep() {
    if (m_path.empty() || m_keptPaths.indexOf(m_path) >= 0)
        return;
    m_keptPaths.keepPasted(m_path, m_draft);
    m_draft = m_path;
}

void PathCheck::shorten() {
    constexpr double kMaxSeconds = 20;
    if (!m_route || !m_route->path().solves())
        return;
    keep();
    const auto work = [route = m_route, bytes = m_solver.limits().bytes](const JobContext& context) {
        return shortened(route->path(), {{kMaxSeconds, bytes}, context.cancelCheck()});
    };
    m_shortenJob.start(work, [this](const Path& shorter) {
        const Puzzle& puzzle = puzzleOf(m_document.board());
        const std::pair costs(puzzle.costOf(m_path), puzzle.costOf(shorter));
        if (costs.second < costs.first) {
            m_keptPaths.keep({tr("Shortened"), shorter});
            takeKept(m_keptPaths.indexOf(shorter));
        }
        m_shortening = costs;
        emit changed();
    });
    emit changed();
}

void PathCheck::takeKept(int index) {
    m_draft.clear();
    setText(QString::fromStdString(puzzleOf(m_document.board()).lettersOf(m_keptPaths.all()[index].moves)));
}

} // namespace tiltbox::gui
