#include "design/generator.h"

#include "design/internal/race.h"
#include "design/internal/redesign.h"
#include "design/internal/tidy.h"
#include "design/random_board.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <map>
#include <set>

namespace tiltbox {
namespace {

bool isClassic(const Order& order) {
    return order.pieces.empty() || std::ranges::is_permutation(order.pieces, puzzleOf(order.puzzle).classicPieces());
}

/// With more pieces one board in a thousand would take all the time, so each gets about a twentieth of a second's work.
SearchOptions withWorkLimit(const Order& order, SearchOptions options) {
    if (!isClassic(order))
        options.limits.work = 2'650'000;
    return options;
}

Area freeAreaOf(const Order& order) {
    return freeAreaOf(order.puzzle, order.rows, order.columns);
}

Board startingBoard(const Order& order, Random& random) {
    const int wallPercent = random.between(10, 35);
    if (isClassic(order))
        return randomClassicBoard(random, order.puzzle, order.rows, order.columns, wallPercent);
    Board board = randomBoard(random, order.puzzle, order.rows, order.columns, wallPercent, order.pieces);
    if (const auto makeSolvable = factsOf(board).makeSolvable; makeSolvable && order.goal != Goal::Unsolvable)
        makeSolvable(board, random);
    return board;
}

Annealer annealerFor(const Order& order, const Board& start, const Random& random, const GenerationContext& context) {
    return {
        start,
        {.area = freeAreaOf(order), .length = order.goal == Goal::Length ? std::optional(order.length) : std::nullopt},
        random,
        withWorkLimit(order, context.searchOptions())};
}

/// Whether a board with a solution is one to hand out.
bool qualifies(const Order& order, const Board& board, const GenerationContext& context) {
    // Pulling may leave a piece on a target, which no judge's input has.
    if (std::ranges::any_of(board.cells(), [](Cell cell) { return cell.top() && cell != Cell(*cell.top()); }))
        return false;
    SearchOptions options = withWorkLimit(order, context.searchOptions());
    options.countSolutions = true;
    return !order.hasOneSolution || solve(board, options).distinctSolutions == 1U;
}

/// One try, which depends only on the order and its number.
std::optional<Design> attempt(const Order& order, std::size_t number, GenerationContext& context) {
    Random random(order.seed, number);
    const Board start = startingBoard(order, random);
    if (order.goal != Goal::Length) {
        const SearchResult result = solve(start, withWorkLimit(order, context.searchOptions()));
        if (order.goal == Goal::AnySolvable && result.isSolved() && qualifies(order, start, context))
            return Design{start, result.cost};
        // A board on which nothing can move is unsolvable but tests little, so those come only once others run out.
        const bool isNontrivial = result.states >= 4 || number > 50 * static_cast<std::size_t>(order.count);
        if (order.goal == Goal::Unsolvable && result.status == Status::Unsolvable && isNontrivial)
            return Design{start, std::nullopt};
        return std::nullopt;
    }

    Annealer annealer = annealerFor(order, start, random, context);
    const std::int64_t steps = 2000 + std::int64_t{40} * order.length * order.length;
    const int hottest = Annealer::kUnit * std::clamp(order.length, 5, 100) / 30;
    bool isNew = true;
    for (std::int64_t step = 0; step < steps && !context.isOver(); ++step) {
        const Design& design = annealer.design();
        const bool hasTheLength = design.cost && design.cost->depth == order.length;
        if (isNew && hasTheLength && qualifies(order, design.board, context))
            return design;
        if (isNew && !hasTheLength)
            context.reportIfBest(design);
        isNew = annealer.step(static_cast<int>(hottest - hottest * step * 3 / (4 * steps)));
    }
    return std::nullopt;
}

/// Attempts run side by side but are accepted in order, so the number of threads changes nothing.
std::vector<Design> collectAttempts(const Order& order, const Effort& effort) {
    GenerationContext context(effort, order.length);
    std::mutex mutex;
    std::map<std::size_t, std::optional<Design>> finished;
    std::size_t nextToAccept = 0;
    std::set<std::vector<std::string>> seen;
    std::vector<Design> accepted;
    forEachInParallel(std::numeric_limits<std::size_t>::max(), effort.threads, [&](std::size_t number) {
        std::optional<Design> made = attempt(order, number, context);
        if (made && order.isTidy)
            made->board = withoutIdleWalls(made->board, withWorkLimit(order, context.searchOptions())).board;
        // The end of the time may have cut that short.
        if (order.isTidy && context.isOver())
            made.reset();
        const std::scoped_lock lock(mutex);
        finished.emplace(number, std::move(made));
        for (; !finished.empty() && finished.begin()->first == nextToAccept; finished.erase(nextToAccept++)) {
            std::optional<Design>& design = finished.begin()->second;
            if (design && std::ssize(accepted) < order.count && seen.insert(design->board.toRows()).second) {
                accepted.push_back(std::move(*design));
                if (effort.onFound)
                    effort.onFound(accepted.back());
            }
        }
        if (std::ssize(accepted) == order.count)
            context.markDone();
        return !context.isOver();
    });
    return accepted;
}

std::vector<Design> collectHardest(const Order& order, const Effort& effort) {
    GenerationContext context(effort, std::nullopt);
    const Race race{[&](Random& random) {
                        const Board start = startingBoard(order, random);
                        return annealerFor(order, start, Random(random.next()), context);
                    },
                    [&](const Board& board) { return qualifies(order, board, context); }};
    const int races = (order.count + context.threads() - 1) / context.threads() * context.threads();
    std::vector<Design> boards;
    std::set<std::vector<std::string>> seen;
    std::vector<Design> winners = runRaces(race, races, order.seed, context);
    // A search that was stopped still gets a moment to tidy its boards.
    const auto stopsTidying = [&effort, grace = QDeadlineTimer(500)] {
        return grace.hasExpired() && isCancelled(effort.cancelled);
    };
    for (Design& design : winners) {
        if (!design.cost || std::ssize(boards) == order.count)
            break;
        if (order.isTidy)
            design.board = withoutIdleWalls(design.board, withWorkLimit(order, {.cancelled = stopsTidying})).board;
        if (seen.insert(design.board.toRows()).second)
            boards.push_back(std::move(design));
    }
    if (effort.onFound)
        std::ranges::for_each(boards, effort.onFound);
    return boards;
}

} // namespace

std::vector<Design> generate(const Order& order, const Effort& effort) {
    const Area area = Board::isValidSize(order.rows, order.columns) ? freeAreaOf(order) : Area();
    const std::int64_t cells = std::int64_t{area.rows} * area.columns;
    const bool isTooLong = isClassic(order) && order.length > factsOf(order.puzzle).longestSolution(cells);
    if (cells < (order.pieces.empty() ? 3 : std::ssize(order.pieces)) ||
        (order.goal == Goal::Length && (order.length < 1 || isTooLong)) ||
        (order.goal == Goal::Unsolvable && order.hasOneSolution))
        throw ProblemError(makeProblem(ProblemCode::NoRoom, order.rows, order.columns));
    if (!isClassic(order)) {
        Random random(0);
        const Board sample = randomBoard(random, order.puzzle, order.rows, order.columns, 0, order.pieces);
        if (const std::vector<Problem> lacks = puzzleOf(sample).lacks(sample); !lacks.empty())
            throw ProblemError(lacks.front());
    }
    return order.goal == Goal::Hardest ? collectHardest(order, effort) : collectAttempts(order, effort);
}

Design makeHarder(const Board& board, const Area& area, std::uint64_t seed, const Effort& effort) {
    return redesign(board, {area}, seed, effort);
}

} // namespace tiltbox
