#include "judge/internal/package/package_limits.h"

#include "judge/internal/boards/heavy_boards.h"
#include "judge/internal/boards/plain_search_cost.h"
#include "judge/internal/package/programs.h"

namespace tiltbox {

RunLimits packageLimitsOf(const Judge& judge) {
    // DOMjudge sets 128 MiB aside for Java's stack and the machine itself.
    constexpr int kLeastMebibytes = 256;
    return {judge.seconds, static_cast<std::size_t>(std::max(judge.mebibytes, kLeastMebibytes)) * kMebibyte};
}

std::optional<HeaviestInput> tryHeaviestInput(const Judge& judge, const TestPlan& plan, std::uint64_t seed,
                                              BuildOptions options) {
    const std::optional<Board> board = heaviestBoardOf(judge, seed, options.cancelled);
    const int copies = judge.takesManyBoards() ? plan.maxBoards() : 1;
    if (!board || copies * plainStatesOf(judge, *board) <= maxStatesOf(judge))
        return std::nullopt;

    HeaviestInput heaviest{std::vector(copies, *board)};
    const RunLimits limits = packageLimitsOf(judge);
    // The solution is a whole program, whatever the judge asks of others.
    options.input = InputForm::Rows;
    try {
        const RunResult run = Program::buildText(programFor(judge, "solution.cpp"), Language::Cpp, options)
                                  .runWithin(writeInput(judge, heaviest.boards), limits, options.cancelled);
        if (run.failure || run.seconds * kTimeMargin > limits.seconds) {
            const auto text = [](double seconds) { return QString::number(seconds, 'g', 2).toStdString(); };
            heaviest.warning = makeProblem(ProblemCode::AcceptedOverTheLimit, kTooHeavyFileName);
            heaviest.warning->advice = {run.failure.value_or(makeProblem(ProblemCode::NearTheTimeLimit,
                                                                         text(run.seconds), text(limits.seconds))),
                                        makeProblem(ProblemCode::TightenTheProblem)};
        }
    } catch (const ProblemError& error) {
        heaviest.warning = makeProblem(ProblemCode::AcceptedNotTimed, kTooHeavyFileName);
        heaviest.warning->advice = {error.problem()};
    }
    return heaviest;
}

} // namespace tiltbox
