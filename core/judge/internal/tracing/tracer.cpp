#include "judge/internal/tracing/tracer.h"

#include "board/internal/distance.h"
#include "judge/internal/boards/board_maker.h"
#include "judge/internal/boards/shrinker.h"
#include "judge/internal/running/process_runner.h"
#include "judge/internal/tracing/trace_check.h"
#include "judge/internal/tracing/trace_format.h"
#include "puzzle/puzzle.h"

#include <algorithm>

namespace tiltbox {
namespace {

constexpr std::size_t kTraceBytes = 2 * kMebibyte;
constexpr double kSecondsARun = 2;

/// The whole lines before any cut.
QByteArray uncut(const QByteArray& errors) {
    const qsizetype cut = errors.indexOf(kCutMark);
    return cut < 0 ? errors : errors.left(errors.left(cut).lastIndexOf('\n') + 1);
}

/// Boards whose four coordinates all differ, so that none can be taken for another, and whose pieces are apart.
std::vector<Board> boardsToLearnFrom(const Judge& judge) {
    constexpr std::size_t kBoards = 4;
    constexpr int kMaxTries = 300;
    Random random(1);
    std::vector<Board> boards;
    for (int tries = 0; boards.size() < kBoards && tries < 2 * kMaxTries; ++tries) {
        const std::optional<Board> board = randomBoardFor(
            judge, {.rows = std::min(judge.maxSide, 7), .columns = std::min(judge.maxSide, 8), .maxWallPercent = 15},
            random);
        if (!board || !puzzleOf(*board).isClassic(*board))
            continue;
        const State start = stateOf(*board);
        const bool allDiffer =
            std::set{start[0].at.row, start[0].at.column, start[1].at.row, start[1].at.column}.size() == 4;
        if ((allDiffer && manhattanDistance(start[0].at, start[1].at) > 2) || tries >= kMaxTries)
            boards.push_back(*board);
    }
    return boards;
}

class Tracer {
public:
    explicit Tracer(ObservedProgram& program) : m_program(program) {}

    std::optional<TraceError> learnFormat() {
        std::vector<std::pair<Board, QByteArray>> runs;
        std::vector<TraceFormat> formats;
        for (const Board& board : boardsToLearnFrom(m_program.judge())) {
            const QByteArray errors =
                uncut(m_program.attemptWithErrors(board, RunLimits().errorBytes, kSecondsARun).run.errors);
            // It may crash, or have its answer, before it takes a state.
            if (!looksLikeATrace(errors))
                continue;
            const std::vector<TraceFormat> fitting = formatsOf(errors, board);
            if (runs.empty())
                formats = fitting;
            std::erase_if(formats, [&](const TraceFormat& format) { return std::ranges::count(fitting, format) == 0; });
            runs.emplace_back(board, errors);
        }
        if (formats.empty() || runs.size() < 2)
            return TraceError::NoStart;

        // A line of its own may tell the start. The trace is the kind of line that goes on.
        std::vector<std::vector<State>> readings(formats.size());
        for (std::size_t index = 0; index < formats.size(); ++index) {
            for (const auto& [board, errors] : runs) {
                const std::optional<std::vector<TraceLine>> lines = readTrace(errors, board, formats[index]);
                if (!lines)
                    return TraceError::MixedLines;
                std::ranges::transform(*lines, std::back_inserter(readings[index]), &TraceLine::state);
            }
        }
        const auto longest = std::ranges::max_element(readings, {}, &std::vector<State>::size);
        if (std::ranges::any_of(readings, [&](const std::vector<State>& other) {
                return other.size() == longest->size() && other != *longest;
            }))
            return TraceError::Ambiguous;
        m_format = formats[longest - readings.begin()];
        m_stepsByPushes =
            puzzleOf(m_program.judge().puzzle).hasWalks() &&
            std::ranges::none_of(runs, [this](const auto& run) { return takesASingleStep(run.first, run.second); });
        return std::nullopt;
    }

    TracedRun run(const Board& board) {
        Trial trial = m_program.attemptWithErrors(board, kTraceBytes, kSecondsARun);
        const QByteArray errors = uncut(trial.run.errors);
        std::optional<std::vector<TraceLine>> lines = readTrace(errors, board, m_format);
        if (!lines)
            return {.error = TraceError::MixedLines};
        if (lines->empty() || lines->front().state != stateOf(board) || !trial.failed())
            return {};
        constexpr std::size_t kMaxLines = 20'000;
        const Observation* seen = m_program.observationOf(board);
        const bool isWhole = seen && seen->kind <= Observation::Kind::Wrong && !trial.run.failure &&
                             errors.size() == trial.run.errors.size() && lines->size() <= kMaxLines;
        lines->resize(std::min(lines->size(), kMaxLines));
        ProgramTrace trace{board, std::move(*lines), m_stepsByPushes, m_format.origin};
        checkTrace(trace, m_program.judge(), isWhole ? std::optional(seen->answer) : std::nullopt);
        return {std::move(trace), std::move(trial)};
    }

private:
    bool takesASingleStep(const Board& board, const QByteArray& errors) const {
        const State start = stateOf(board);
        return std::ranges::any_of(*readTrace(errors, board, m_format), [&start](const TraceLine& line) {
            return line.state[1] == start[1] && manhattanDistance(line.state[0].at, start[0].at) == 1;
        });
    }

    ObservedProgram& m_program;
    TraceFormat m_format;
    bool m_stepsByPushes = false;
};

/// The failure's own, and then others, from the smallest on, that it has failed in the same way.
std::vector<Board> boardsToTrace(ObservedProgram& program, const Trial& failure) {
    constexpr std::size_t kMaxBoards = 16;
    std::vector<Board> boards;
    const Observation::Kind kind = failure.run.failure ? Observation::Kind::Crashed : Observation::Kind::Wrong;
    for (const Observation* seen : program.evidence())
        if (seen->kind == kind && !isOverALimit(failure))
            boards.push_back(seen->board.board());
    std::ranges::stable_sort(boards, {}, sizeOf);
    boards.insert(boards.begin(), failure.boards[failure.judgement.boardIndex]);
    std::erase_if(boards, [](const Board& board) { return !puzzleOf(board).isClassic(board); });
    // On the very smallest, several moves may fit an impossible state.
    const std::size_t stride = std::max<std::size_t>(1, boards.size() / kMaxBoards);
    for (std::size_t index = kMaxBoards / 2; index < std::min(boards.size(), kMaxBoards); ++index)
        boards[index] = boards[index * stride];
    boards.resize(std::min(boards.size(), kMaxBoards));
    return boards;
}

/// From what helps least to what helps most.
enum class Finding : std::uint8_t { NoTrace, NoFault, WrongEnding, WrongState, WrongMove };

Finding findingOf(const TracedRun& run) {
    if (!run.trace || !run.trace->fault)
        return run.trace ? Finding::NoFault : Finding::NoTrace;
    if (run.trace->fault->kind == TraceFault::Kind::FalseWin)
        return Finding::WrongEnding;
    return run.trace->fault->from < 0 ? Finding::WrongState : Finding::WrongMove;
}

} // namespace

TracedRun traceOf(ObservedProgram& program, const Trial& failure) {
    if (!program.judge().takesClassicBoards() || !looksLikeATrace(failure.run.errors))
        return {};
    Tracer tracer(program);
    // A crash prints numbers too.
    if (const std::optional<TraceError> error = tracer.learnFormat())
        return {.error = failure.run.failure || program.isCancelled() ? std::nullopt : error};
    TracedRun best;
    for (const Board& board : boardsToTrace(program, failure)) {
        TracedRun run = tracer.run(board);
        if (run.error || findingOf(run) == Finding::WrongMove)
            return run;
        if (findingOf(run) > findingOf(best))
            best = std::move(run);
    }
    return best;
}

} // namespace tiltbox
