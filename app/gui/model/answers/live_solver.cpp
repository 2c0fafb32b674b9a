#include "gui/model/answers/live_solver.h"

#include "search/parallel.h"

namespace tiltbox::gui {
namespace {

/// In place of a count of moves.
constexpr int kUnproved = -1;

} // namespace

LiveSolver::LiveSolver(Document& document) : m_document(document) {
    constexpr int kTwoFrames = 33;
    m_graceTimer.setSingleShot(true);
    m_graceTimer.setInterval(kTwoFrames);
    connect(&m_graceTimer, &QTimer::timeout, this, &LiveSolver::changed);
    connect(&document, &Document::boardChanged, this, &LiveSolver::followDocument);
    connect(&m_job, &Job::failed, this, [this](const Problem& problem) { endEarly(Status::Limit, problem); });
    // A drag is many edits but one undo step, and the change is shown for the whole step.
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        if (std::exchange(m_historyIndex, index) != index)
            m_costBeforeStep = m_lastCost;
    });
}

const Answer* LiveSolver::current() const {
    return m_answer && m_answer->revision == m_document.current().revision ? m_answer.get() : nullptr;
}

std::optional<Cost> LiveSolver::previousCost() const {
    if (!m_answer || !m_answer->result.isDepthProved() || !m_costBeforeStep)
        return std::nullopt;
    const Cost now = m_answer->result.bestCost();
    const bool areMovesProved = m_answer->result.isSolved() && m_costBeforeStep->moves != kUnproved;
    const bool hasChanged = areMovesProved ? *m_costBeforeStep != now : m_costBeforeStep->depth != now.depth;
    return hasChanged ? m_costBeforeStep : std::nullopt;
}

void LiveSolver::followDocument() {
    m_job.drop();
    if (m_boardId != m_document.current().id) {
        m_boardId = m_document.current().id;
        m_answer.reset();
        m_lastCost = m_costBeforeStep = std::nullopt;
    }
    if (m_isLive && !isDimmed() && !m_graceTimer.isActive())
        m_graceTimer.start();
    if (m_isLive)
        solve();
    emit changed();
}

void LiveSolver::setLive(bool live) {
    m_isLive = live;
    if (live)
        solve();
    emit changed();
}

void LiveSolver::setLimits(const Limits& limits) {
    const Limits before = std::exchange(m_limits, limits);
    if (before.seconds != limits.seconds || before.bytes != limits.bytes)
        emit changed();
}

void LiveSolver::solve() {
    if (!isRunning() && !(current() && current()->result.isProved()))
        start(m_limits);
}

void LiveSolver::solveWithMore() {
    Limits more = m_lastLimits;
    const std::optional<Problem> cause = current() ? current()->result.problem : std::nullopt;
    more.seconds *= 4;
    if (cause && cause->code == ProblemCode::MemoryLimit)
        more.bytes *= 2;
    start(more);
}

void LiveSolver::takeUpSolution(const Solution& solution) {
    remember(m_document.current().revision, {solution});
    const Answer* answer = current();
    if (answer && answer->solution && answer->result.bestCost() <= solution.cost)
        return;
    if (isRunning()) {
        // Only a new search can go on to shorten it.
        start(m_lastLimits);
    } else if (answer) {
        Answer better = *answer;
        better.result.best = solution;
        better.solution = std::make_shared<const Route>(PlayedPath(better.board, solution.path));
        publish(std::make_shared<const Answer>(std::move(better)));
    }
}

void LiveSolver::remember(quint64 revision, const Bounds& bounds) {
    Bounds& known = m_boundsOfRevision[revision];
    known.lowerBound = std::max(known.lowerBound, bounds.lowerBound);
    if (bounds.best && (!known.best || bounds.best->cost < known.best->cost))
        known.best = bounds.best;
}

SearchOptions LiveSolver::optionsFor(const Entry& entry, const Limits& limits) const {
    const Bounds bounds = m_boundsOfRevision.value(entry.revision);
    SearchOptions options{.limits = limits, .knownPaths = pathsOf(entry.level), .knownLowerBound = bounds.lowerBound};
    if (bounds.best)
        options.knownPaths.push_back(bounds.best->path);
    return options;
}

void LiveSolver::start(const Limits& limits) {
    m_lastLimits = limits;
    SearchOptions options = optionsFor(m_document.current(), limits);
    options.threads = coreCount();
    // Many an edit leaves the last solution standing.
    if (m_answer && m_answer->solution)
        options.knownPaths.push_back(m_answer->result.bestPath());
    const auto work = [this, options, entry = m_document.current()](const JobContext& context) {
        if (entry.level.flaw)
            return std::make_shared<const Answer>(
                Answer{entry.level.board, entry.revision, {.status = Status::Invalid, .problem = entry.level.flaw}});
        SearchOptions cancellable = options;
        cancellable.cancelled = context.cancelCheck();
        return computeAnswer(entry.level.board, entry.revision, cancellable,
                             [&](const std::shared_ptr<const Answer>& soFar) {
                                 // A solved board reports while its solutions are counted, and is shown when that ends.
                                 if (soFar->result.status == Status::Searching)
                                     context.post([this, soFar] { publish(soFar); });
                             });
    };
    m_job.start(work, [this](std::shared_ptr<const Answer> answer) { publish(std::move(answer)); });
    emit changed();
}

void LiveSolver::stop() {
    if (!isRunning())
        return;
    // The last report stands as the result, so nobody waits while a large search frees its memory.
    m_job.drop();
    endEarly(Status::Cancelled, std::nullopt);
}

void LiveSolver::endEarly(Status status, const std::optional<Problem>& cause) {
    Answer last = current() ? *current() : Answer{m_document.board(), m_document.current().revision, {}};
    last.result.status = status;
    last.result.problem = cause;
    publish(std::make_shared<const Answer>(std::move(last)));
}

void LiveSolver::publish(std::shared_ptr<const Answer> answer) {
    m_answer = std::move(answer);
    const SearchResult& result = m_answer->result;
    if (result.isDepthProved())
        m_lastCost = {result.bestCost().depth, result.isSolved() ? result.cost.moves : kUnproved};
    if (!result.isProved() && (result.best || result.lowerBound > 0))
        remember(m_answer->revision, {result.best, result.lowerBound});
    m_graceTimer.stop();
    emit changed();
}

} // namespace tiltbox::gui
