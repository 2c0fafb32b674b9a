#include "gui/model/answers/what_if_map.h"

#include "search/parallel.h"

namespace tiltbox::gui {
namespace {

/// Whether the answer is one that others can be measured against. A search that may soon prove it gets a moment to do
/// so.
bool isSettled(const Answer& answer, bool isSearching) {
    constexpr double kPatience = 0.5;
    return answer.result.isProved() || (answer.solution && (!isSearching || answer.result.seconds > kPatience));
}

} // namespace

WhatIfMap::WhatIfMap(LiveSolver& solver) : m_solver(solver) {
    connect(&solver, &LiveSolver::changed, this, &WhatIfMap::followSolver);
    connect(&m_job, &Job::failed, this, &WhatIfMap::failed);
}

void WhatIfMap::setWanted(bool wanted) {
    m_isWanted = wanted;
    followSolver();
}

void WhatIfMap::setShown(bool shown) {
    m_isShown = shown;
    m_revision = 0;
    followSolver();
}

std::shared_ptr<const Heat> WhatIfMap::heat() const {
    const Answer* answer = m_solver.latest();
    if (!m_heat && answer && answer->revision == m_revision && !m_values.empty())
        m_heat = whatIfHeat(answer->board, answer->result, m_values);
    return m_heat;
}

void WhatIfMap::invalidate() {
    m_heat.reset();
    emit changed();
}

void WhatIfMap::followSolver() {
    const Answer* answer = m_solver.current();
    if (!m_isWanted || !m_isShown || !answer || !isSettled(*answer, m_solver.isRunning())) {
        if (m_job.isRunning())
            m_revision = 0;
        m_job.drop();
    } else if (std::exchange(m_revision, answer->revision) != answer->revision) {
        m_values.clear();
        const auto work = [this, options = optionsForVariants(*answer, m_solver.limits()),
                           board = answer->board](const JobContext& context) {
            SearchOptions cancellable = options;
            cancellable.cancelled = context.cancelCheck();
            return whatIfMap(board, cancellable, coreCount(), [&](const std::vector<WhatIf>& soFar) {
                context.post([this, soFar] { setValues(soFar); });
            });
        };
        m_job.start(work, [this](std::vector<WhatIf> values) { setValues(std::move(values)); });
    }
    invalidate();
}

void WhatIfMap::setValues(std::vector<WhatIf> values) {
    m_values = std::move(values);
    invalidate();
}

int WhatIfMap::percentFilledIn() const {
    const auto open = std::ranges::count(m_values, Status::Searching, &WhatIf::status);
    return m_values.empty() ? 0 : static_cast<int>(100 * (std::ssize(m_values) - open) / std::ssize(m_values));
}

void WhatIfMap::stop() {
    m_job.drop();
    emit changed();
}

} // namespace tiltbox::gui
