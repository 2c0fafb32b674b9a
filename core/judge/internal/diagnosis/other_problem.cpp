#include "judge/internal/diagnosis/other_problem.h"

#include "learn/internal/course.h"

namespace tiltbox {
namespace {

/// The boards on which the known mistakes show have solutions of every kind, and none.
bool answersExamplesOf(const Judge& judge, const TestRunner& original, bool mayMissSome) {
    constexpr double kSeconds = 1;
    AnswerKey answers(judge);
    TestRunner runner(answers, original.program(), original.limits(), [&original] { return original.isCancelled(); });
    const std::span<const learn::Mistake> mistakes = learn::courseOf(judge.puzzle).mistakes;
    std::ptrdiff_t missesLeft = mayMissSome ? std::ssize(mistakes) / 3 : 0;
    for (const learn::Mistake& mistake : mistakes) {
        const Trial trial = runner.run({learn::exampleOf(judge.puzzle, mistake)}, {kSeconds});
        if (trial.run.cancelled || isOverALimit(trial) || (trial.failed() && --missesLeft < 0))
            return false;
    }
    return true;
}

} // namespace

const Judge* findOtherProblem(ObservedProgram& program, const Trial& failure) {
    const Judge& judge = program.judge();
    const bool solvesAny = std::ranges::any_of(program.observations(), [](const Observation& seen) {
        return seen.kind == Observation::Kind::Right && seen.best;
    });
    std::set<std::tuple<PuzzleKind, AnswerForm, int>> tried;
    for (const Judge& other : allJudges()) {
        // Some are one problem on several sites.
        if (!tried.emplace(other.puzzle, other.form, other.depthLimit).second)
            continue;
        const bool isAlike =
            other.puzzle == judge.puzzle && other.form == judge.form && other.depthLimit == judge.depthLimit;
        const bool readsTheSame = other.puzzle == judge.puzzle && writeInput(other, failure.boards) == failure.input;
        if ((isAlike && readsTheSame) || other.input != judge.input)
            continue;
        // Two problems with one input differ in little, so a program must be right on all of the other's boards.
        const bool mayBeIt =
            readsTheSame ? !failure.run.failure &&
                               checkOutput(other, failure.boards, failure.run.output).verdict == Verdict::Accepted
                         : !solvesAny;
        if (mayBeIt && answersExamplesOf(other, program.runner(), !readsTheSame))
            return &other;
    }
    return nullptr;
}

} // namespace tiltbox
