// What makes a board hard, and what on it is idle.
#pragma once

#include "design/internal/difficulty/rating.h"

namespace tiltbox {

struct BoardProfile {
    struct Positions {
        /// Those that can be reached, are not won and have lost no blue; and those of them that lead to no win.
        int reachable = 0;
        int lost = 0;
    };
    struct Odds {
        /// The chance of winning within 100 moves, taking each with equal chance.
        double luck = 0;
        /// The tilts or pushes of the solution, from 1, in place of which some move would lose.
        std::vector<int> criticalSteps;
    };

    Rating rating;
    // Each is missing if the board has too many positions.
    std::optional<Positions> positions;
    std::optional<Odds> odds;
    std::vector<Position> unusedFloor;
    std::vector<Position> idlePieces;
};

/// Of the board that `solution` wins. The limits are for each of its few searches after the rating, which comes
/// first and is told to `onRated` at once.
BoardProfile boardProfileOf(const PlayedPath& solution, const SearchOptions& options,
                            const std::function<void(Rating)>& onRated = {});

/// For each of these states of a board that has a solution: whether no win follows it. Nothing if there are too many
/// positions to tell.
std::vector<bool> whichAreLost(const Board& board, std::span<const State> states, const CancelCheck& cancelled = {});

} // namespace tiltbox
