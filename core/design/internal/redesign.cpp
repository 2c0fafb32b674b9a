#include "design/internal/redesign.h"

#include "design/internal/race.h"
#include "search/parallel.h"

namespace tiltbox {
namespace {

bool movesAPiece(const Board& before, const Board& after) {
    return !std::ranges::equal(before.cells(), after.cells(), [](Cell first, Cell second) {
        return first == second || !(first.isOccupied() || second.isOccupied());
    });
}

/// Many short tries, each from the original. Once one has the length, the next must make do with fewer changes.
Design bringToLength(const Board& board, const Brief& brief, std::uint64_t seed, Workshop& workshop) {
    const int length = *brief.length;
    std::mutex mutex;
    Design best = Annealer(board, {brief.area, length, true}, Random(seed), workshop.searchOptions()).design();
    const auto hasTheLength = [&] { return best.cost && hardnessOf(best)->depth == length; };
    forEachInParallel(std::numeric_limits<std::size_t>::max(), workshop.threads(), [&](std::size_t number) {
        Brief stricter = brief;
        if (const std::scoped_lock lock(mutex); hasTheLength())
            stricter.mostChanges = changesBetween(board, best.board) - 1;
        if (stricter.mostChanges.value_or(1) < 1) {
            workshop.markFilled();
            return false;
        }
        Annealer annealer(board, stricter, Random(seed, number), workshop.searchOptions());
        const std::int64_t steps = 1000 + std::int64_t{20} * length * length;
        const int heat = Annealer::kUnit * std::clamp(length, 15, 100) / 30;
        for (std::int64_t step = 0; step < steps && !workshop.isOver(); ++step) {
            if (!annealer.step(heat))
                continue;
            const std::scoped_lock lock(mutex);
            if (!isBetter(annealer.design(), best, board, brief))
                continue;
            best = annealer.design();
            if (workshop.effort().onBest)
                workshop.effort().onBest(best);
            if (hasTheLength())
                break;
        }
        return !workshop.isOver();
    });
    return best;
}

} // namespace

bool isBetter(const Design& first, const Design& second, const Board& original, const Brief& brief) {
    const auto meritOf = [&](const Design& design) {
        const int depth = hardnessOf(design).value_or(Cost()).depth;
        const int changes = changesBetween(original, design.board);
        const bool isAllowed = changes <= brief.mostChanges.value_or(changes) &&
                               !(brief.keepsPieces && movesAPiece(original, design.board));
        return std::tuple(isAllowed, design.cost.has_value(), brief.length ? -std::abs(depth - *brief.length) : depth,
                          -changes);
    };
    return meritOf(first) > meritOf(second);
}

Design redesign(const Board& board, Brief brief, std::uint64_t seed, const Effort& effort) {
    brief.area = brief.area.intersected(board.area());
    if (brief.area.isEmpty())
        return {board, std::nullopt};
    Workshop workshop(effort, brief.length);
    if (brief.length)
        return bringToLength(board, brief, seed, workshop);
    const Race race{
        [&](Random& random) { return Annealer(board, brief, Random(random.next()), workshop.searchOptions()); }};
    return runRaces(race, workshop.threads(), seed, workshop).front();
}

} // namespace tiltbox
