#include "judge/internal/diagnosis/failure_search.h"

#include "judge/internal/boards/shrinker.h"
#include "judge/internal/boards/sweep.h"
#include "judge/internal/running/languages.h"
#include "judge/internal/testing/fixed_tests.h"

#include <QElapsedTimer>

#include <algorithm>

namespace tiltbox {
namespace {

int openCellsOf(const Trial& trial) {
    int cells = 0;
    for (const Board& board : trial.boards)
        cells += sizeOf(board).first;
    return cells;
}

/// Of two failures the lesser is reported: one of the verdict that stands, then a wrong answer before a time-out, and
/// then the smaller input.
auto weightOf(const Trial& trial, JudgeVerdict verdict) {
    return std::tuple(verdictOf(trial) != verdict, verdictOf(trial), trial.boards.size(), openCellsOf(trial),
                      trial.input.size());
}

RunLimits limitsOf(const Judge& judge, const Program& program, const StressOptions& options) {
    return {options.secondsPerRun, options.bytesPerRun.value_or(limitsOf(judge, program.language()).bytes)};
}

class FailureSearch {
public:
    FailureSearch(TestRunner& runner, const StressOptions& options)
        : m_judge(runner.judge()),
          m_options(options),
          m_diagnosticTests(diagnosticTestsOf(m_judge)),
          m_runner(runner),
          m_program(runner),
          m_deadline(options.seconds) {
        m_clock.start();
        m_runner.onRun = [this] {
            if (m_options.onProgress)
                m_options.onProgress(progress());
        };
    }
    ~FailureSearch() { m_runner.onRun = {}; }
    Q_DISABLE_COPY_MOVE(FailureSearch)

    Report findFailure() {
        for (const std::vector<Board>& boards : m_options.firstInputs)
            if (!m_best)
                keep(m_program.attempt(boards));
        if (!m_best) {
            keepAll(m_program.runSmokeTests(m_diagnosticTests.smokeTests));
            if (isWorthSearching()) {
                tryDistinguishingTests();
                search(TrapSeries(m_judge, 0).kindCount());
            }
        }
        Report report = reportOf(m_runner, {});
        addFailure(report, m_program, m_best);
        report.totals = progress();
        return report;
    }

    /// The report has its verdict. With `searches`, a smaller failure is looked for, or any if there is none yet.
    void addCause(Report& report, bool searches) {
        m_verdict = report.verdict;
        m_timeOuts = static_cast<int>(std::ranges::count_if(
            report.tests, [](const TestResult& test) { return test.trial && isOverALimit(*test.trial); }));
        if (report.failure)
            keepAll(m_program.runSmokeTests(m_diagnosticTests.smokeTests, report.tests), searches);
        keepAll(m_program.observe(report.tests));
        // A failure that the user knows already is not exchanged for another of its kind.
        std::optional<Trial> known;
        for (const std::vector<Board>& boards : m_options.firstInputs) {
            const Trial& trial = report.firstTrials.emplace_back(m_program.attempt(boards));
            keep(trial);
            if (!known && trial.failed() && verdictOf(trial) == verdictOf(*m_best))
                known = trial;
        }
        const std::optional<Trial> ofTheTests = m_best;
        if (isWorthSearching()) {
            tryDistinguishingTests();
            if (known || !searches)
                m_best = known ? known : ofTheTests ? ofTheTests : m_best;
            else
                search(0);
        }
        const std::optional<Trial>& failure = m_best           ? m_best
                                              : report.failure ? report.failure
                                                               : m_program.plainFailure();
        Diagnosis diagnosis = failure ? diagnose(m_program, m_diagnosticTests, *failure) : Diagnosis();
        addFailure(report, m_program, m_best);
        addDiagnosis(report, std::move(diagnosis));
        addTrace(report, m_program);
        if (!report.diagnosis.otherJudge)
            addSourceFault(report, m_runner, m_program.readsAFile());
        report.totals = progress();
    }

private:
    /// Few enough open cells to trace by hand.
    static constexpr int kSmallEnough = 24;
    static constexpr int kFailuresToCompare = 8;
    static constexpr int kMaxTimeOuts = 6;
    static constexpr double kMinSecondsToShrink = 6;
    static constexpr double kSecondsToCompare = 3;

    double now() const { return static_cast<double>(m_clock.elapsed()) / 1000; }
    bool isCancelled() const { return m_runner.isCancelled(); }
    bool isOver() const { return isCancelled() || now() >= m_deadline; }

    StressProgress progress() const {
        StressProgress progress = m_runner.totals();
        progress.openCells = m_best ? openCellsOf(*m_best) : 0;
        return progress;
    }

    /// Not for a program that fails whatever the board.
    bool isWorthSearching() {
        return !m_best || std::ranges::any_of(m_program.observations(), &Observation::hasAnswer);
    }

    void keep(const Trial& trial) {
        if (trial.failed() && (!m_best || weightOf(trial, m_verdict) < weightOf(*m_best, m_verdict)))
            m_best = trial;
    }

    void keepAll(const std::vector<Trial>& trials, bool mayBeShown = true) {
        for (const Trial& trial : trials)
            if (mayBeShown)
                keep(trial);
    }

    void tryDistinguishingTests() {
        for (const TrapInput& input : m_diagnosticTests.distinguishingTests)
            if (!m_program.hasRunAlone(input.boards.front()))
                tryInput(input.boards);
    }

    /// Once one run has gone over a limit, later ones are looking for a wrong answer, and get less time.
    std::optional<Trial> tryInput(const std::vector<Board>& boards) {
        if (isCancelled() || boards.empty() || m_timeOuts >= kMaxTimeOuts)
            return std::nullopt;
        const bool isHurried = m_timeOuts > 0;
        Trial trial = m_program.attempt(boards, isHurried ? std::optional(std::max(1.0, m_runner.slowestFinish()))
                                                          : std::nullopt);
        m_timeOuts += isOverALimit(trial) ? 1 : 0;
        if (!trial.failed() || (isHurried && isOverALimit(trial)))
            return std::nullopt;
        keep(trial);
        return trial;
    }

    bool hasEnough() const {
        if (!m_best || isOverALimit(*m_best) || openCellsOf(*m_best) > kSmallEnough * std::ssize(m_best->boards))
            return m_timeOuts >= kMaxTimeOuts;
        return m_shrunk >= kFailuresToCompare || now() > m_firstShrunkAt + kSecondsToCompare;
    }

    /// So many traps get their turn, however slow the program or short the time.
    void search(int leastTraps) {
        if (m_best && !isOverALimit(*m_best))
            shrink(*m_best);
        TrapSeries traps(m_judge, m_options.seed, m_options.cancelled);
        Sweep sweep(m_judge, m_options.seed);
        for (int input = 0; !isCancelled() && !hasEnough(); ++input) {
            const bool isFirstRound = input < leastTraps;
            if (now() >= m_deadline && (!isFirstRound || m_shrunk > 0))
                break;
            const bool isTrap = isFirstRound || input % 3 == 0 || m_shrunk > 0;
            if (const std::optional<Trial> failure = tryInput(isTrap ? traps.next().boards : sweep.next());
                failure && !isOverALimit(*failure))
                shrink(*failure);
        }
        if (m_best && isOverALimit(*m_best))
            shrink(*m_best);
    }

    void shrink(Trial found) { // NOLINT(performance-unnecessary-value-param): it may be `m_best`, which changes.
        if (m_shrunk++ == 0) {
            m_firstShrunkAt = now();
            m_deadline = std::max(m_deadline, now() + kMinSecondsToShrink);
        }
        Trial smallest = found;
        // Waiting out the full time limit at every step would leave time for only a few.
        const double seconds = std::max(0.15, 3 * m_runner.slowestFinish());
        const auto stillFails = [&](std::vector<Board> boards) {
            Trial trial = m_program.attempt(std::move(boards), seconds);
            if (!trial.failed() || verdictOf(trial) > verdictOf(found) ||
                (verdictOf(found) == m_verdict && verdictOf(trial) != m_verdict))
                return false;
            smallest = std::move(trial);
            return true;
        };
        dropBoards(smallest, stillFails);
        for (std::size_t index = 0; index < smallest.boards.size(); ++index) {
            const auto failsWith = [&](const Board& board) {
                std::vector<Board> boards = smallest.boards;
                boards[index] = board;
                return stillFails(std::move(boards));
            };
            shrunk(m_judge, smallest.boards[index], failsWith, [this] { return isOver(); });
        }
        if (isOverALimit(smallest) && smallest.boards != found.boards)
            smallest = m_program.attempt(smallest.boards);
        keep(smallest);
    }

    template <typename StillFails>
    void dropBoards(const Trial& smallest, StillFails stillFails) {
        if (smallest.boards.size() > 1 && stillFails({smallest.boards[smallest.judgement.boardIndex]}))
            return;
        for (auto chunk = std::ssize(smallest.boards) / 2; chunk >= 1; chunk /= 2) {
            for (std::ptrdiff_t first = 0; first < std::ssize(smallest.boards) && !isOver();) {
                std::vector<Board> rest = smallest.boards;
                rest.erase(rest.begin() + first, rest.begin() + std::min(first + chunk, std::ssize(rest)));
                if (rest.empty() || !stillFails(std::move(rest)))
                    first += chunk;
            }
        }
    }

    const Judge& m_judge;
    const StressOptions& m_options;
    const DiagnosticTests& m_diagnosticTests;
    TestRunner& m_runner;
    ObservedProgram m_program;
    /// That of the tests.
    JudgeVerdict m_verdict = JudgeVerdict::Accepted;
    QElapsedTimer m_clock;
    double m_deadline;
    double m_firstShrunkAt = 0;
    int m_shrunk = 0;
    int m_timeOuts = 0;
    std::optional<Trial> m_best;
};

} // namespace

Report examine(const Judge& judge, const Program& program, const StressOptions& options,
               const std::function<void(const Report&)>& onVerdict) {
    const std::vector<TrapInput>& tests = fixedTestsOf(judge, options.cancelled).inputs;
    AnswerKey answers(judge, options.cancelled);
    TestRunner runner(answers, program, limitsOf(judge, program, options), options.cancelled);
    bool isTold = !onVerdict;
    const auto tell = [&](std::span<const TestResult> soFar) {
        if (options.onProgress)
            options.onProgress(runner.totals());
        if ((soFar.back().failed() || soFar.size() == tests.size()) && !std::exchange(isTold, true))
            onVerdict(reportOf(runner, {soFar.begin(), soFar.end()}));
    };
    // The verdict is settled by the first time-out, and nobody here is counting the tests after it.
    Report report = reportOf(runner, runner.runTests(tests, 1, tell));
    FailureSearch(runner, options).addCause(report, true);
    return report;
}

void addCause(Report& report, TestRunner& runner) {
    const StressOptions options;
    FailureSearch(runner, options).addCause(report, false);
}

Report findFailure(const Judge& judge, const Program& program, const StressOptions& options) {
    AnswerKey answers(judge, options.cancelled);
    TestRunner runner(answers, program, limitsOf(judge, program, options), options.cancelled);

    return FailureSearch(runner, options).findFailure();
}

} // namespace tiltbox
