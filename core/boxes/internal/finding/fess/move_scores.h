// How promising a move is: a sum of simple signs, each with its score.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

namespace tiltbox::boxes {

/// One number for each sign. A count is taken by its doublings, unless its name says "each".
struct MoveSigns {
    using Value = std::int16_t;
    static constexpr std::size_t kCount = 32;
    /// A sign that holds has this value, so that a doubling can be counted in parts.
    static constexpr Value kOne = 16;

    // What the move changes. One that packs a box is also spared every sign of waiting, which puts it far ahead.
    Value packs, unpacks, mendsFault, addsFault, joinsFloor, cutsFloor, opensFloor, endsConflicts, addsConflicts;
    Value joinsRooms, partsRooms, leavesOutOfPlan, goesOutOfPlan, goesNearer, goesFarther;
    // How it follows from the last two moves.
    Value possibleSinceLastMove, possibleSinceMoveBefore, takesBack, nearLastMove;
    // Where the box comes from.
    Value leavesDoorway, leavesEachNeighbour, leavesTraffic, hadEachObstacle, leavesTarget;
    // Where it has to wait, if it is not packed.
    Value blocksDoorway, blocksPassage, cannotGoOn, touchesEachNeighbour, blocksTraffic, hasEachObstacle;
    Value hadOtherChoices, waitsOnTarget;

    std::array<Value, kCount> values() const { return std::bit_cast<std::array<Value, kCount>>(*this); }
};

/// In hundredths: a move that scores 100 more is e times as likely to be the one that a solution makes. `./dev fit`
/// writes these numbers, and docs/solvers.md says from which levels.
inline constexpr MoveSigns kMoveScores{
    .packs = -109,
    .unpacks = -161,
    .mendsFault = 82,
    .addsFault = -61,
    .joinsFloor = 158,
    .cutsFloor = -181,
    .opensFloor = 29,
    .endsConflicts = 42,
    .addsConflicts = -12,
    .joinsRooms = 71,
    .partsRooms = -39,
    .leavesOutOfPlan = 43,
    .goesOutOfPlan = -19,
    .goesNearer = 6,
    .goesFarther = 5,
    .possibleSinceLastMove = 149,
    .possibleSinceMoveBefore = 70,
    .takesBack = -95,
    .nearLastMove = 76,
    .leavesDoorway = 39,
    .leavesEachNeighbour = 37,
    .leavesTraffic = 20,
    .hadEachObstacle = 13,
    .leavesTarget = 8,
    .blocksDoorway = -96,
    .blocksPassage = -84,
    .cannotGoOn = -190,
    .touchesEachNeighbour = -50,
    .blocksTraffic = -14,
    .hasEachObstacle = -34,
    .hadOtherChoices = -109,
    .waitsOnTarget = 51,
};

inline int scoreOf(const MoveSigns& signs) {
    const auto values = signs.values();
    const auto scores = kMoveScores.values();
    return std::inner_product(values.begin(), values.end(), scores.begin(), 0) / MoveSigns::kOne;
}

} // namespace tiltbox::boxes
