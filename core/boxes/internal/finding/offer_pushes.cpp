#include "boxes/internal/finding/offer_pushes.h"

#include "boxes/internal/floor/walker.h"

namespace tiltbox::boxes {
namespace {

/// A box on its way somewhere may win the board in passing, and the game ends there.
std::size_t pushesUntilWon(const Maze& maze, std::span<const Push> pushes) {
    const auto offTarget = [&maze](int cell) { return std::ranges::binary_search(maze.targets(), cell) ? 0 : 1; };
    auto boxesLeft = std::ranges::count_if(maze.boxes(), offTarget);
    std::size_t count = 0;
    for (; count < pushes.size() && boxesLeft > 0; ++count)
        boxesLeft += offTarget(pushes[count].box + maze.stride(pushes[count].direction)) - offTarget(pushes[count].box);
    return count;
}

} // namespace

void offerPushes(Incumbent& incumbent, const Maze& maze, std::span<const Push> pushes, SearchRun& run) {
    pushes = pushes.first(pushesUntilWon(maze, pushes));
    if (std::ssize(pushes) > incumbent.bestDepth())
        return;
    Path path = pathOfPushes(maze, pushes);
    const Cost cost{static_cast<int>(pushes.size()), static_cast<int>(path.size())};
    incumbent.offer({std::move(path), cost});
    run.spend(maze.size() + 8 * static_cast<std::size_t>(cost.moves));
}

} // namespace tiltbox::boxes
