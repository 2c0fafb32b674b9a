#include "design/internal/difficulty/profile.h"

#include "design/internal/difficulty/idle_parts.h"
#include "puzzle/puzzle.h"

namespace tiltbox {
namespace {

BoardProfile::Odds oddsOf(const PositionGraph& graph) {
    BoardProfile::Odds odds{graph.randomWinChance(100)};
    int step = 0;
    for (const int position : graph.wantedPositions()) {
        ++step;
        if (std::ranges::any_of(graph.movesFrom(position), [&graph](int end) { return graph.isLost(end); }))
            odds.criticalSteps.push_back(step);
    }
    return odds;
}

} // namespace

std::vector<bool> whichAreLost(const Board& board, std::span<const State> states, const CancelCheck& cancelled) {
    std::vector<bool> isLost;
    if (const auto graph = PositionGraph::of(board, PositionGraph::DeadSquares::EndTheGame,
                                             {.limits = {.work = kWorkOfRating}, .cancelled = cancelled}, states))
        for (const int position : graph->wantedPositions())
            isLost.push_back(graph->isLost(position));
    return isLost;
}

BoardProfile boardProfileOf(const PlayedPath& solution, const SearchOptions& options,
                            const std::function<void(Rating)>& onRated) {
    const Board& board = solution.board();
    std::optional<PositionGraph> graph =
        graphAround(solution, {.limits = {.work = kWorkOfRating}, .cancelled = options.cancelled});
    BoardProfile profile{.rating = ratingFrom(solution, graph), .unusedFloor = unusedFloorOf(solution)};
    if (onRated)
        onRated(profile.rating);
    if (!graph)
        graph = graphAround(solution, options);
    if (graph)
        profile.odds = oddsOf(*graph);
    // The counts take in the positions with a box on a dead square, which that graph leaves out.
    if (graph && puzzleOf(board).hasWalks()) {
        graph.reset();
        graph = PositionGraph::of(board, PositionGraph::DeadSquares::ArePlayedOn, options);
    }
    if (graph)
        profile.positions = {graph->size(), graph->lostCount()};
    if (profile.odds || puzzleOf(board).hasWalks())
        profile.idlePieces = idlePiecesOf(solution, options);
    return profile;
}

} // namespace tiltbox
