#include "gui/model/search/heat_view.h"

#include "gui/render/crowd.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {
namespace {

/// Whether the answer is one that others can be measured against. A search that may soon prove it gets a moment to do
/// so.
bool isSettled(const Answer& answer, bool isSearching) {
    constexpr double kPatience = 0.5;
    return answer.result.isProved() || (answer.solution && (!isSearching || answer.result.seconds > kPatience));
}

} // namespace

HeatView::HeatView(Document& document, LiveSolver& solver, LiveFrontier& frontier, Timeline& timeline)
    : m_document(document), m_solver(solver), m_frontier(frontier), m_timeline(timeline) {
    connect(&frontier, &LiveFrontier::changed, this, &HeatView::invalidate);
    frontier.setWanted(m_mode == HeatMode::Frontier);
    connect(&solver, &LiveSolver::changed, this, &HeatView::followSolver);
    connect(&m_job, &Job::failed, this, &HeatView::failed);
}

void HeatView::setMode(HeatMode mode) {
    m_mode = mode;
    m_whatIfRevision = 0;
    m_frontier.setWanted(mode == HeatMode::Frontier);
    if (mode == HeatMode::WhatIf &&
        (m_timeline.track() == Timeline::Track::Solution || m_timeline.track() == Timeline::Track::Search))
        m_timeline.rest();
    followSolver();
}

void HeatView::setMoverIndex(int index) {
    m_moverIndex = index;
    invalidate();
}

Piece HeatView::piece() const {
    return puzzleOf(m_document.board()).movers()[m_moverIndex];
}

void HeatView::invalidate() {
    m_heat.reset();
    emit changed();
}

std::shared_ptr<const Heat> HeatView::heat() const {
    const Answer* answer = m_solver.latest();
    if (!answer || m_mode == HeatMode::Off || answer->board.area() != m_document.board().area())
        return nullptr;
    if (m_mode == HeatMode::WhatIf && !m_timeline.isAtRest())
        return nullptr;
    std::optional<Cost> cost;
    if (!m_timeline.isAtRest())
        cost = showsWholeStates() ? m_timeline.moment().cost() : Cost{m_timeline.depth()};
    if (std::exchange(m_heatCost, cost) != cost || !m_heat)
        m_heat = heatAt(*answer, cost);
    return *m_heat;
}

bool HeatView::showsWholeStates() const {
    return m_frontier.standing() == LiveFrontier::Standing::Ready ||
           m_frontier.standing() == LiveFrontier::Standing::Awaited;
}

std::shared_ptr<const Heat> HeatView::heatAt(const Answer& answer, std::optional<Cost> cost) const {
    if (m_mode == HeatMode::WhatIf)
        return m_whatIfRevision == answer.revision && !m_whatIfs.empty()
                   ? whatIfHeat(answer.board, answer.result, m_whatIfs)
                   : nullptr;
    if (m_mode != HeatMode::Frontier)
        return searchHeat(answer.board, answer.result, m_mode, piece(),
                          cost ? std::optional(cost->depth) : std::nullopt);
    if (!showsWholeStates())
        return searchHeat(answer.board, answer.result, m_mode, piece(), cost.value_or(Cost()).depth);
    if (m_frontier.current())
        return frontierHeat(m_frontier.current(), cost.value_or(Cost()));
    // The first frontier is the start alone, and need not wait for the search.
    if (cost || answer.result.status == Status::Invalid)
        return nullptr;
    return frontierHeat(std::make_shared<const learn::Frontier>(learn::RecordedSearch(answer.board)), {});
}

void HeatView::followSolver() {
    const Answer* answer = m_solver.current();
    if (m_mode != HeatMode::WhatIf || !answer || !isSettled(*answer, m_solver.isRunning())) {
        if (m_job.isRunning())
            m_whatIfRevision = 0;
        m_job.drop();
    } else if (std::exchange(m_whatIfRevision, answer->revision) != answer->revision) {
        m_whatIfs.clear();
        const auto work = [this, options = optionsForVariants(*answer, m_solver.limits()),
                           board = answer->board](const JobContext& context) {
            SearchOptions cancellable = options;
            cancellable.cancelled = context.cancelCheck();
            return whatIfMap(board, cancellable, coreCount(), [&](const std::vector<WhatIf>& soFar) {
                context.post([this, soFar] { setWhatIfs(soFar); });
            });
        };
        m_job.start(work, [this](std::vector<WhatIf> values) { setWhatIfs(std::move(values)); });
    }
    invalidate();
}

void HeatView::setWhatIfs(std::vector<WhatIf> values) {
    m_whatIfs = std::move(values);
    invalidate();
}

int HeatView::percentFilledIn() const {
    const auto open = std::ranges::count(m_whatIfs, Status::Searching, &WhatIf::status);
    return m_whatIfs.empty() ? 0 : static_cast<int>(100 * (std::ssize(m_whatIfs) - open) / std::ssize(m_whatIfs));
}

void HeatView::stopFillingIn() {
    m_job.drop();
    emit changed();
}

} // namespace tiltbox::gui
