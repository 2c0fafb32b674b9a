// Several boxes, in two passes: `PushSearch` finds every path with the fewest pushes, and `solveWithFewestMoves` the
// shortest of them. Each says why it is exact. That can take for ever, so a `Portfolio` looks for any solution
// meanwhile.
#include "boxes/internal/many_box_solver.h"

#include "boxes/internal/exact/move_search.h"
#include "boxes/internal/finding/box_portfolio.h"
#include "boxes/internal/finding/offer_pushes.h"
#include "boxes/internal/floor/walker.h"
#include "search/internal/anytime/portfolio_scheduler.h"

namespace tiltbox::boxes {
namespace {

void traceLoadedState(const PushSpace& space, int depth, TraceRecorder& trace) {
    const Regions& regions = space.warehouse().regions;
    for (const int box : space.boxes())
        trace.add(Piece::Box, depth, regions.slotOf(box));
    space.reach().forEachReached([&](int cell) { trace.add(Piece::Player, depth, regions.slotOf(cell)); });
}

void answerProbe(const Probe& probe, PushSearch& search, const PushSpace& space, PushSearch::Id state, SearchRun& run) {
    const int cell = space.maze().cellAt(probe.cell);
    const bool isBox = probe.piece == Piece::Box;
    if (isBox ? space.reach().hasBox(cell) : space.reach().hasReached(cell))
        run.result().probed.push_back(
            pathOfPushes(space.maze(), search.pushesTo(state), isBox ? Maze::kNowhere : cell));
}

void searchExactly(const Warehouse& warehouse, PortfolioScheduler& scheduler, SearchRun& run) {
    PushSpace space(warehouse, run);
    PushSearch search(space, run, [&](PushSearch::Id state, int depth) {
        run.countState(depth);
        if (TraceRecorder* trace = run.trace())
            traceLoadedState(space, depth, *trace);
        if (const Probe* probe = run.probeAt(depth))
            answerProbe(*probe, search, space, state, run);
    });
    const auto shareSolution = [&](int pushes) {
        if (scheduler.hasStarted() && pushes < scheduler.incumbent().bestDepth())
            offerPushes(scheduler.incumbent(), warehouse.maze, search.solutionSoFar(), run);
    };
    if (const std::optional<int> pushes = search.run(shareSolution))
        solveWithFewestMoves(search, space, *pushes, run);
}

} // namespace

void solveManyBoxes(const Maze& maze, const Regions& regions, SearchRun& run) {
    run.result().breadthFirst = false;
    if (maze.boxes() == maze.targets()) {
        run.countState(0);
        run.result().states = 1;
        run.solvedAtTheStart();
        return;
    }

    // What is walled off from the player never changes, so it has to be right already.
    std::vector<int> boxes = maze.boxes();
    std::vector<int> targets = maze.targets();
    const auto isOnFloor = [&regions](int cell) { return regions.isFloor(cell); };
    const auto walledBoxes = std::ranges::stable_partition(boxes, isOnFloor);
    const auto walledTargets = std::ranges::stable_partition(targets, isOnFloor);
    if (!std::ranges::equal(walledBoxes, walledTargets))
        return;
    boxes.erase(walledBoxes.begin(), boxes.end());
    targets.erase(walledTargets.begin(), targets.end());

    const Warehouse warehouse(maze, regions, boxes, targets, run);
    searchWithPortfolio(BoxPortfolio(warehouse), run,
                        [&](PortfolioScheduler& scheduler) { searchExactly(warehouse, scheduler, run); });
}

} // namespace tiltbox::boxes
