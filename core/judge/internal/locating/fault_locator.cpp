#include "judge/internal/locating/fault_locator.h"

#include "judge/internal/boards/shrinker.h"

namespace tiltbox {
namespace {

/// A few that failed, the shortest first; and then those with the largest boards.
std::vector<const Trial*> trialsToCheck(std::span<const TestResult> tests) {
    constexpr std::size_t kMaxFailed = 4;
    std::vector<const Trial*> all;
    for (const TestResult& test : tests)
        if (test.trial)
            all.push_back(&*test.trial);
    std::ranges::stable_sort(all, {},
                             [](const Trial* trial) { return std::pair(!trial->run.failure, trial->input.size()); });
    std::vector<const Trial*> chosen;
    for (const Trial* trial : all)
        if (trial->failed() && chosen.size() < kMaxFailed)
            chosen.push_back(trial);

    const auto largestSides = [](const Trial* trial) {
        const Board board = std::ranges::max(trial->boards, {}, &Board::cellCount);
        return std::pair(board.cellCount(), sizeOf(board).first);
    };
    constexpr std::size_t kLargest = 6;
    std::ranges::stable_sort(all, std::greater(), largestSides);
    for (const Trial* trial : std::span(all).first(std::min(all.size(), kLargest)))
        if (std::ranges::count(chosen, trial) == 0)
            chosen.push_back(trial);
    return chosen;
}

} // namespace

FaultLocator::FaultLocator(const TestRunner& runner, bool readsAFile)
    : m_runner(runner),
      m_readsAFile(readsAFile),
      m_programs(runner.program(), [&runner] { return runner.isCancelled(); }) {}

RunResult FaultLocator::run(const Program& program, const Trial& trial, double seconds) const {
    // The checks take memory of their own.
    const RunLimits limits{seconds, 2 * m_runner.limits().bytes + 256 * kMebibyte, 2 * kMebibyte};
    const CancelCheck cancelled = [this] { return m_runner.isCancelled(); };
    return m_readsAFile ? program.runWithFiles(trial.input, limits, cancelled)
                        : program.runWithin(trial.input, limits, cancelled);
}

bool FaultLocator::mayBeEndless(const Trial& trial) const {
    // No search takes seconds over so small a board, unless its queue grows and grows.
    constexpr int kFewOpenCells = 64;
    if (trial.boards.size() != 1 || trial.boards.front().openCellCount() > kFewOpenCells ||
        verdictOf(trial) != JudgeVerdict::TimeLimit)
        return false;
    // What a runtime takes to start differs by language and system. A run with no input shows it.
    constexpr double kSecondsToStart = 0.4;
    constexpr std::size_t kLittleGrowth = 64 * kMebibyte;
    return trial.run.peakBytes < run(m_runner.program(), Trial(), kSecondsToStart).peakBytes + kLittleGrowth;
}

std::optional<SourceFault> FaultLocator::sample(const Trial& trial) {
    const std::optional<Program> sampled = m_programs.sampled();
    if (!sampled)
        return std::nullopt;
    constexpr double kSecondsToSample = 10;
    return loopIn(*sampled, run(*sampled, trial, kSecondsToSample).errors, mayBeEndless(trial));
}

std::optional<SourceFault> FaultLocator::locate(const Trial& trial) {
    // A bad index mostly comes early, and the checks make a heavy test many times slower.
    constexpr double kSecondsToCheck = 0.4;
    const Program* checked = m_programs.checked();
    const double seconds = kSecondsToCheck + (trial.run.failure && !isOverALimit(trial) ? 2 : 0);
    // A test was run without the file that the program reads.
    const RunResult result =
        checked || m_readsAFile ? run(checked ? *checked : m_runner.program(), trial, seconds) : trial.run;
    if (std::optional<SourceFault> fault = result.failure ? crashIn(m_runner.program(), result.errors) : std::nullopt)
        return fault;
    return isOverALimit(trial) && (!m_readsAFile || result.failure) ? sample(trial) : std::nullopt;
}

std::optional<SourceFault> FaultLocator::locate(const std::optional<Trial>& failure,
                                                std::span<const TestResult> tests) {
    if (m_runner.program().source().text.isEmpty())
        return std::nullopt;
    if (std::optional<SourceFault> fault = failure ? locate(*failure) : std::nullopt)
        return fault;
    bool hasSampled = failure && isOverALimit(*failure);
    for (const Trial* trial : trialsToCheck(tests)) {
        if (m_runner.isCancelled() || (isOverALimit(*trial) && std::exchange(hasSampled, true)))
            continue;
        if (std::optional<SourceFault> fault = locate(*trial)) {
            fault->isOnOtherInput = !failure || failure->input != trial->input;
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace tiltbox
