#include "judge/internal/diagnosis/patterns.h"
#include "puzzle/internal/played_path.h"
#include "puzzle/puzzle.h"

#include <algorithm>

namespace tiltbox {

namespace {

/// Fewer could have anything in common.
constexpr int kMinFailures = 3;

/// One change that makes every path win which does not win as it is printed.
Pattern patternOfPaths(std::span<const Observation> observations) {
    std::vector<const Observation*> bad;
    for (const Observation& seen : observations)
        if (seen.answer.hasBadPath)
            bad.push_back(&seen);
    const auto mendsAll = [&bad](auto change) {
        return std::ranges::all_of(bad, [&](const Observation* seen) {
            return std::ranges::any_of(kDirections, [&](Direction direction) {
                Path path = seen->answer.path;
                change(path, Move{direction, puzzleOf(seen->board.board()).hasWalks()});
                return PlayedPath(seen->board.board(), path).solves();
            });
        });
    };
    if (std::ssize(bad) < kMinFailures)
        return Pattern::None;
    if (mendsAll([](Path& path, Move /*move*/) { std::ranges::reverse(path); }))
        return Pattern::PathBackwards;
    if (mendsAll([](Path& path, Move move) { path.push_back(move); }))
        return Pattern::PathLacksLastMove;
    if (mendsAll([](Path& path, Move move) { path.insert(path.begin(), move); }))
        return Pattern::PathLacksFirstMove;
    for (std::array meant = kDirections; std::ranges::next_permutation(meant).found;) {
        const auto relabel = [&meant](Path& path, Move /*move*/) {
            for (Move& move : path)
                move.direction = meant[indexOf(move.direction)];
        };
        if (mendsAll(relabel))
            return Pattern::PathLettersMixed;
    }
    return Pattern::None;
}

} // namespace

Pattern patternOf(const Judge& judge, std::span<const Observation> observations) {
    using Kind = Observation::Kind;
    const auto isFailed = [](const Observation& seen) { return seen.kind != Kind::Right; };
    const auto failures = std::ranges::count_if(observations, isFailed);
    if (failures < kMinFailures)
        return Pattern::None;
    const auto allFailures = [&](auto holds) {
        return std::ranges::all_of(observations,
                                   [&](const Observation& seen) { return !isFailed(seen) || holds(seen); });
    };
    const auto allAnswers = [&](auto holds) {
        return allFailures([&](const Observation& seen) {
            return seen.kind == Kind::Wrong && holds(seen.answer.cost, answerWithCost(judge, seen.best).cost);
        });
    };
    using Answer = std::optional<Cost>;
    const auto differsBy = [](int tilts) {
        return [tilts](Answer answer, Answer best) { return answer && best && answer->depth - best->depth == tilts; };
    };
    if (std::ranges::all_of(observations, [&](const Observation& seen) {
            return seen.kind <= Kind::Wrong && seen.answer.cost == observations.front().answer.cost;
        }))
        return observations.front().answer.cost ? Pattern::AlwaysTheSame : Pattern::NeverFinds;
    const auto wrongAnswers = [&](bool ofASolution) {
        return std::ranges::count_if(observations, [&](const Observation& seen) {
            return seen.kind == Kind::Wrong && seen.best.has_value() == ofASolution;
        });
    };
    const auto everAnswers = [&](bool withASolution) {
        return std::ranges::any_of(observations, [&](const Observation& seen) {
            return seen.kind <= Kind::Wrong && seen.answer.cost.has_value() == withASolution;
        });
    };
    if (wrongAnswers(true) >= kMinFailures && !everAnswers(true))
        return Pattern::NeverFindsOrFails;
    if (wrongAnswers(false) >= kMinFailures && !everAnswers(false))
        return Pattern::AlwaysFinds;
    if (judge.takesClassicBoards() && allFailures([](const Observation& seen) { return !seen.isClassic; }))
        return Pattern::OnlyOtherPieces;
    if (const Pattern ofPaths = patternOfPaths(observations); ofPaths != Pattern::None)
        return ofPaths;
    if (allFailures([](const Observation& seen) { return seen.answer.hasBadPath && (seen.answer.cost == seen.best); }))
        return Pattern::OnlyThePath;
    if (allFailures([](const Observation& seen) { return seen.isFirst && !seen.best; }))
        return Pattern::OnlyWithNoSolution;
    if (allAnswers([](Answer answer, Answer /*best*/) { return !answer; }))
        return Pattern::OnlyMissesSolutions;
    if (allAnswers(differsBy(1)))
        return Pattern::OneTooMany;
    if (allAnswers(differsBy(-1)))
        return Pattern::OneTooFew;
    if (allAnswers([](Answer answer, Answer best) { return best && (!answer || answer > best); }))
        return Pattern::NeverTooFew;
    if (allAnswers([](Answer answer, Answer best) { return answer && (!best || answer < best); }))
        return Pattern::NeverTooMany;
    return Pattern::None;
}

} // namespace tiltbox
