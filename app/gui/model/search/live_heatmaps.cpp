#include "gui/model/search/live_heatmaps.h"

#include "puzzle/puzzle.h"

namespace tiltbox::gui {

namespace {

/// A depth that shows what a frontier is: some way into the search, but before it is everywhere.
int openingDepthOf(std::span<const std::uint64_t> layers) {
    constexpr std::uint64_t kManyStates = 60;
    const auto most = static_cast<int>(layers.size() * 3 / 5);
    int depth = 0;
    while (depth < most && layers[depth + 1] <= kManyStates)
        ++depth;
    return depth;
}

} // namespace

LiveHeatmaps::LiveHeatmaps(Document& document, LiveSolver& solver, const Preferences& preferences)
    : m_document(document), m_solver(solver), m_preferences(preferences) {
    m_graceTimer.setSingleShot(true);
    m_graceTimer.setInterval(60);
    // The pointer must rest on a cell before the solver is asked about it.
    m_focusTimer.setSingleShot(true);
    m_focusTimer.setInterval(150);
    connect(&m_graceTimer, &QTimer::timeout, this, &LiveHeatmaps::changed);
    connect(&m_focusTimer, &QTimer::timeout, this, &LiveHeatmaps::askSolverForFocus);
    connect(&document, &Document::boardChanged, this, &LiveHeatmaps::followBoard);
    connect(&solver, &LiveSolver::changed, this, &LiveHeatmaps::followLayers);
    connect(&preferences, &Preferences::changed, this, &LiveHeatmaps::invalidate);
    connect(&timeline, &Timeline::changed, this, [this] {
        m_choosesDepth = m_choosesDepth && timeline.position() == m_chosenDepth && !timeline.isPlaying();
        if (std::exchange(m_depth, timeline.position()) != timeline.position())
            applyFocus();
        invalidate();
    });
    for (const Job* job : {&m_job, &m_focusJob})
        connect(job, &Job::failed, this, &LiveHeatmaps::failed);
}

void LiveHeatmaps::setWanted(bool wanted) {
    m_isWanted = wanted;
    setFocus(std::nullopt);
    followBoard();
    followLayers();
}

void LiveHeatmaps::followBoard() {
    const Entry& entry = m_document.current();
    if (!m_isWanted || std::exchange(m_revision, entry.revision) == entry.revision)
        return;
    const Board& board = entry.level.board;
    const bool isFinished = !entry.level.flaw && puzzleOf(board).lacks(board).empty();
    const bool isAnother = std::exchange(m_boardId, entry.id) != entry.id;
    if (isAnother || !isFinished || board.area() != m_start.board.area() || board.kind() != m_start.board.kind())
        m_frontier.reset();
    m_choosesDepth = m_choosesDepth || isAnother;
    m_start = sceneOf(board);
    setFocus(std::nullopt);
    m_job.drop();
    if (isFinished) {
        const auto work = [board](const JobContext& context) {
            return learn::Frontier::of(board, learn::RecordedSearch::methodByDepth(board), context.cancelCheck());
        };
        m_job.start(work, [this](std::shared_ptr<const learn::Frontier> frontier) {
            m_frontier = std::move(frontier);
            m_graceTimer.stop();
            followLayers();
        });
        m_graceTimer.start();
    }
    followLayers();
}

void LiveHeatmaps::followLayers() {
    if (!m_isWanted)
        return;
    const auto steps = Timeline::Steps::ofDepths(std::max(0, static_cast<int>(layers().size()) - 1));
    m_choosesDepth = m_choosesDepth || layers().empty();
    m_chosenDepth = m_opensAtStart ? 0 : openingDepthOf(layers());
    if (m_choosesDepth)
        timeline.load(steps, m_chosenDepth);
    else if (!timeline.isPlaying() && timeline.position() == timeline.length() && !m_opensAtStart)
        timeline.load(steps, steps.count);
    else
        timeline.resize(steps);
}

const Answer* LiveHeatmaps::tracedAnswer() const {
    const Answer* answer = m_solver.latest();
    const bool isTooLarge = m_frontier && !m_frontier->search().hasEnded();
    const bool goesFurther =
        isTooLarge && answer && answer->result.trace && answer->board.area() == m_start.board.area() &&
        answer->board.kind() == m_start.board.kind() && answer->result.layers.size() > m_frontier->layers().size();
    return goesFurther ? answer : nullptr;
}

std::span<const std::uint64_t> LiveHeatmaps::layers() const {
    if (const Answer* answer = tracedAnswer())
        return answer->result.layers;
    return m_frontier ? m_frontier->layers() : std::span<const std::uint64_t>();
}

bool LiveHeatmaps::isOutdated() const {
    return tracedAnswer() ? m_solver.isDimmed() : m_job.isRunning() && !m_graceTimer.isActive();
}

bool LiveHeatmaps::knowsStates() const {
    const Answer* traced = tracedAnswer();
    const std::vector<std::uint64_t>& plain = m_frontier->layers();
    return !traced || (traced->result.breadthFirst && !m_job.isRunning() && m_depth < std::ssize(plain) &&
                       std::equal(plain.begin(), plain.begin() + m_depth + 1, traced->result.layers.begin()));
}

const Heatmaps* LiveHeatmaps::current() const {
    if (m_depth >= std::ssize(layers()))
        return nullptr;
    const HeatmapQuery query{m_depth, m_focus, m_preferences.origin()};
    if (!m_heatmaps)
        m_heatmaps = knowsStates() ? heatmapsOf(m_start, *m_frontier, query)
                                   : heatmapsOf(m_start, *tracedAnswer()->result.trace, query, m_focused);
    return &*m_heatmaps;
}

void LiveHeatmaps::invalidate() {
    m_heatmaps.reset();
    emit changed();
}

void LiveHeatmaps::setFocus(std::optional<Token> focus) {
    if (std::exchange(m_askedFocus, focus) != focus)
        applyFocus();
}

void LiveHeatmaps::applyFocus() {
    const std::optional<Token> focus = m_askedFocus;
    m_focus.reset();
    m_focused.clear();
    m_focusTimer.stop();
    m_focusJob.drop();
    invalidate();
    const std::array<Piece, 2> movers = puzzleOf(m_start.board).movers();
    if (!focus || !current() || !m_start.board.contains(focus->at) || std::ranges::count(movers, focus->piece) == 0)
        return;

    // The solver can be asked only for the states of one depth.
    const Scene& map = current()->maps[focus->piece == movers.front() ? 0 : 1];
    const HeatCell::Kind kind = map.heat->cells[m_start.board.indexOf(focus->at)].kind;
    if (knowsStates() ? kind == HeatCell::Empty : kind != HeatCell::Frontier)
        return;
    m_focus = focus;
    if (!knowsStates())
        m_focusTimer.start();
    invalidate();
}

void LiveHeatmaps::askSolverForFocus() {
    constexpr int kMaxStates = 500;
    constexpr double kMaxSeconds = 5;
    const Answer* answer = tracedAnswer();
    if (!answer || !m_focus || answer != m_solver.current())
        return;
    const Probe probe{m_focus->piece, m_focus->at, m_depth, kMaxStates};
    SearchOptions options{.limits = m_solver.limits(), .probe = probe};
    options.limits.seconds = std::min(options.limits.seconds, kMaxSeconds);
    if (answer->result.breadthFirst)
        options.limits.depth = m_depth;

    const auto work = [options, board = answer->board](const JobContext& context) {
        SearchOptions cancellable = options;
        cancellable.cancelled = context.cancelCheck();
        std::vector<ReachedState> states;
        for (const Path& path : solve(board, cancellable).probed)
            states.push_back({PlayedPath(board, path).end(), puzzleOf(board).costOf(path)});
        return states;
    };
    const std::int64_t count = answer->result.trace->frontier(probe.piece, m_depth)[answer->board.indexOf(probe.cell)];
    m_focusJob.start(work, [this, count](std::vector<ReachedState> states) {
        m_focused = std::move(states);
        m_isFocusPartial = std::ssize(m_focused) < count;
        invalidate();
    });
}

} // namespace tiltbox::gui
