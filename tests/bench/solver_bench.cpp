#include "board/painting.h"
#include "design/random_board.h"
#include "design/what_if.h"
#include "puzzle/puzzle.h"
#include "reference/plain_solvers.h"

#include <benchmark/benchmark.h>

#include "reference/crowded_boards.h"
#include "reference/pulled_boards.h"
#include <chrono>
#include <map>

namespace tiltbox::bench {
namespace {

/// Solvable ones only, so that no search ends at its first state.
std::vector<Board> solvableBoards(PuzzleKind kind, int side, int count, int maxDepth = 1'000'000) {
    Random random(1);
    std::vector<Board> boards;
    while (std::ssize(boards) < count) {
        Board board = randomClassicBoard(random, kind, side, side, 15);
        if (maxDepth < side) {
            const Position box = board.find(Piece::Box).front();
            movePiece(board, board.find(Piece::Target).front(), box + Position{1, maxDepth - 1});
        }
        if (solve(board, {.limits = {.depth = maxDepth}}).isSolved())
            boards.push_back(std::move(board));
    }
    return boards;
}

/// Times are for one board.
void solveEach(benchmark::State& state, const std::vector<Board>& boards,
               const std::function<void(const Board&)>& solver) {
    while (state.KeepRunningBatch(std::ssize(boards)))
        for (const Board& board : boards)
            solver(board);
    state.counters["per cell"] = {static_cast<double>(boards.front().cellCount()),
                                  benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void tuned(benchmark::State& state, PuzzleKind kind, int side, int count, int maxDepth = 1'000'000) {
    solveEach(state, solvableBoards(kind, side, count, maxDepth),
              [](const Board& board) { benchmark::DoNotOptimize(solve(board)); });
}

void plain(benchmark::State& state, PuzzleKind kind, int side, int count, int maxDepth = 1'000'000) {
    const auto solver = kind == PuzzleKind::Marbles ? reference::solveMarblesPlainly : reference::solveBoxesPlainly;
    solveEach(state, solvableBoards(kind, side, count, maxDepth),
              [solver](const Board& board) { benchmark::DoNotOptimize(solver(board.toRows())); });
}

void whatIf(benchmark::State& state, PuzzleKind kind, int side) {
    solveEach(state, solvableBoards(kind, side, 20),
              [](const Board& board) { benchmark::DoNotOptimize(whatIfMap(board, {})); });
}

/// The times to each milestone, as the median and the worst of the boards that get there.
void milestones(benchmark::State& state, const std::function<Board(Random&)>& makeBoard) {
    constexpr int kBoards = 20;
    for ([[maybe_unused]] const auto iteration : state) {
        Random random(1);
        std::map<std::string, std::vector<double>> times;
        for (int round = 0; round < kBoards; ++round) {
            const SearchResult result = solve(makeBoard(random), {.limits = {.seconds = 0.5}});
            for (const auto& [milestone, seconds] :
                 {std::pair{"path", result.secondsToFirstPath},
                  {"depth", result.secondsToProvedDepth},
                  {"all", result.isSolved() ? std::optional(result.seconds) : std::nullopt}})
                if (seconds)
                    times[milestone].push_back(1000 * *seconds);
        }
        for (auto& [milestone, milliseconds] : times) {
            std::ranges::sort(milliseconds);
            state.counters[milestone + " of 20"] = static_cast<double>(milliseconds.size());
            state.counters[milestone + " ms"] = milliseconds[milliseconds.size() / 2];
            state.counters[milestone + " worst ms"] = milliseconds.back();
        }
    }
}

void roomy(benchmark::State& state, int side, int boxCount) {
    milestones(state, [=](Random& random) { return reference::roomyBoard(random, side, boxCount); });
}

void crowded(benchmark::State& state, int side, int reds, int blues) {
    milestones(state, [=](Random& random) { return reference::crowdedBoard(random, side, reds, blues); });
}

/// The exact search by itself, which a probe leaves without help, until it has filled 256 MiB.
void exactMarbles(benchmark::State& state, int side, int reds, int blues) {
    Random random(1);
    const Board board = reference::crowdedBoard(random, side, reds, blues);
    for ([[maybe_unused]] const auto iteration : state) {
        const SearchResult result = solve(board, {.limits = {.bytes = 256 * kMebibyte}, .probe = Probe()});
        state.counters["states a second"] = static_cast<double>(result.states) / result.seconds;
        state.counters["bytes a state"] = static_cast<double>(result.peakBytes) / static_cast<double>(result.states);
    }
}

/// The red could drop only by stopping behind the blue in a column that they never share, so every state is visited.
Board hugeSearch() {
    Random random(3);
    Board board = randomBoard(random, PuzzleKind::Marbles, kMaxSide, kMaxSide, 20, std::array{Piece::Red, Piece::Blue});
    const Board corner = Board::fromRows(PuzzleKind::Marbles, {"....", "#.#.", "O.#.", "#.#.", "###."});
    for (const Position at : corner.area().positions())
        board.set(at + Position{1, 1}, corner.at(at));
    return board;
}

void hugeSearchIn256Mebibytes(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        const SearchResult result = solve(hugeSearch(), {.limits = {.bytes = 256 * kMebibyte}});
        state.SetLabel(result.status == Status::Limit ? "limit" : "finished");
        state.counters["states"] = static_cast<double>(result.states);
        state.counters["peak MiB"] = static_cast<double>(result.peakBytes) / kMebibyte;
    }
}

/// From the request, three seconds into a traced search, until the solver has returned and freed its memory.
void stopLatency(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    for ([[maybe_unused]] const auto iteration : state) {
        const Clock::time_point request = Clock::now() + std::chrono::seconds(3);
        solve(hugeSearch(), {.cancelled = [request] { return Clock::now() >= request; },
                             .onProgress = [](const SearchResult&) {},
                             .trace = true});
        state.SetIterationTime(std::chrono::duration<double>(Clock::now() - request).count());
    }
}

// The plain box solver would need a billion states for a whole 200 x 200 maze, so there the two meet on short
// solutions.
BENCHMARK_CAPTURE(tuned, marbles_10, PuzzleKind::Marbles, 10, 200)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain, marbles_10, PuzzleKind::Marbles, 10, 200)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tuned, marbles_100, PuzzleKind::Marbles, 100, 10)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain, marbles_100, PuzzleKind::Marbles, 100, 10)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tuned, boxes_20, PuzzleKind::Boxes, 20, 50)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain, boxes_20, PuzzleKind::Boxes, 20, 50)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tuned, boxes_200, PuzzleKind::Boxes, 200, 50)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tuned, boxes_200_three_pushes, PuzzleKind::Boxes, 200, 2, 3)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain, boxes_200_three_pushes, PuzzleKind::Boxes, 200, 2, 3)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(whatIf, marbles_10, PuzzleKind::Marbles, 10)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(whatIf, boxes_20, PuzzleKind::Boxes, 20)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(roomy, side_8_boxes_4, 8, 4)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(roomy, side_12_boxes_10, 12, 10)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(roomy, side_30_boxes_20, 30, 20)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(crowded, side_20_marbles_30, 20, 18, 12)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(exactMarbles, side_30_marbles_12, 30, 9, 3)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(exactMarbles, side_30_marbles_30, 30, 24, 6)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(hugeSearchIn256Mebibytes)->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(stopLatency)->Unit(benchmark::kMillisecond)->Iterations(1)->UseManualTime();

} // namespace
} // namespace tiltbox::bench
