// The choices that someone makes in writing the plain search. The defaults give the optimum. An algorithm is a
// choice of queue, and a mistake changes one choice.
#pragma once

#include "board/state.h"

#include <QString>

#include <bitset>
#include <limits>

namespace tiltbox::learn {

inline constexpr int kNoLimit = std::numeric_limits<int>::max();

/// Which state is taken next. Among equals it is the oldest.
enum class QueueOrder : std::uint8_t {
    Cheapest,
    FewestPushes,
    Oldest,
    Newest,
    /// The front of a deque, which a walk joins at the front and a push at the back.
    WalksFirst,
    /// The least cost so far plus its `Heuristic`, and of those the nearest to the goal.
    LeastEstimate,
};

/// What the visited set holds of each state.
enum class Visited : std::uint8_t {
    WholeState,
    Nothing,
    RedOnly,
    BlueOnly,
    /// A state is new if either marble is on a cell that is new to it.
    EachMarbleApart,
    /// A push is new only if the box has never been on that cell.
    BoxOnly,
};

/// Which of two marbles that have rolled onto one cell moves back.
enum class BackingUp : std::uint8_t { TheOneBehind, TheOneInFront, Neither, AlwaysRed, AlwaysBlue };

enum class Output : std::uint8_t { TheAnswer, MoreThanTheAnswer, Nothing };

/// By `indexOf` a direction.
using DirectionSet = std::bitset<4>;
inline constexpr DirectionSet kAllDirections{0b1111};

/// "UL"
inline QString lettersOf(DirectionSet directions) {
    QString letters;
    for (const Direction direction : kDirections)
        if (directions[indexOf(direction)])
            letters += QLatin1Char("UDLR"[indexOf(direction)]);
    return letters;
}

/// The rules of the puzzle, as they were understood. Only a classic board can be played by other than the defaults.
struct Rules {
    bool startCellsBlock = false;
    bool rollsOverHole = false;
    bool blueMayFollowRed = false;
    bool blueMayDropFirst = false;
    BackingUp backingUp = BackingUp::TheOneBehind;
    bool ignoresBlue = false;
    /// Whether a tilt that drops blue alone loses nothing, so that blue can roll out of the hole again.
    bool blueLeavesHole = false;
    /// With that: whether a blue that has not left the hole is taken not to drop.
    bool blueMustRollToDrop = false;
    bool targetBlocks = false;
    bool walksThroughBox = false;
    /// The tilts or steps on which the above are misread, as when each direction has code of its own.
    DirectionSet misreadOn = kAllDirections;

    /// Those that are never tried.
    DirectionSet skippedDirections;
    /// The sides whose outermost row or column is never entered. Of marbles, that is the one inside the border.
    DirectionSet skippedEdges;
    /// For boxes: whether those two hold for the player's walks, and for the pushes.
    bool skipsWalks = true;
    bool skipsPushes = true;

    bool operator==(const Rules&) const = default;
    bool misreadTilts() const {
        return startCellsBlock || rollsOverHole || blueMayFollowRed || blueMayDropFirst || ignoresBlue ||
               blueLeavesHole || backingUp != BackingUp::TheOneBehind;
    }
    /// Whether a path by these rules may not win by the real ones.
    bool allowFalsePaths() const { return misreadTilts() || walksThroughBox || skippedEdges.any(); }
    /// As they are for a move in this direction.
    Rules towards(Direction direction) const {
        return misreadOn[indexOf(direction)] ? *this
                                             : Rules{.skippedDirections = skippedDirections,
                                                     .skippedEdges = skippedEdges,
                                                     .skipsWalks = skipsWalks,
                                                     .skipsPushes = skipsPushes};
    }
};

/// The least is taken from the queue first.
using Priority = std::pair<Cost, std::int64_t>;

/// The two things by which a state is looked up and marked, which may be the same. Each is the cell of one piece or,
/// with no piece, the whole state.
struct VisitedKeys {
    std::optional<Piece> first;
    std::optional<Piece> second;
    /// Whether the state counts as seen if either is marked, and not only if both are.
    bool eitherIsEnough = false;
};

struct Method {
    /// A state of this many tilts or pushes is not searched on from.
    int depthLimit = kNoLimit;
    std::array<Direction, 4> directions = kDirections;
    QueueOrder order = QueueOrder::Cheapest;
    Visited visited = Visited::WholeState;
    /// Whether a state that is found again more cheaply replaces its old entry.
    bool replacesEntries = true;
    /// Whether it starts with the states that it saw in the board before. That board is taken to be the same.
    bool keepsOldVisited = false;
    bool givesUpAtALoss = false;
    Rules rules;
    bool readsInput = true;
    Output output = Output::TheAnswer;
    /// Whether a step is a push together with the walk to it, and not one move.  For boxes; a recorded search also
    /// needs the right rules.
    bool stepsByPushes = false;
    /// Whether a second wave starts from the goal, and the search ends where the two meet. For boxes and a plain queue.
    bool isBidirectional = false;

    bool hasRightInputAndOutput() const { return readsInput && output == Output::TheAnswer; }
    /// For the state that is queued as number `serial`. The caller adds any heuristic to `cost`.
    Priority priorityOf(Cost cost, std::int64_t serial, bool isWalk = false) const {
        switch (order) {
        case QueueOrder::Oldest: return {{}, serial};
        case QueueOrder::Newest: return {{}, -serial};
        case QueueOrder::FewestPushes: return {{cost.depth}, serial};
        case QueueOrder::WalksFirst: return {{cost.depth}, isWalk ? -serial : serial};
        default: return {cost, serial};
        }
    }
    /// For a method that has a visited set.
    VisitedKeys visitedKeysAfter(bool isPush) const {
        switch (visited) {
        case Visited::RedOnly: return {Piece::Red, Piece::Red};
        case Visited::BlueOnly: return {Piece::Blue, Piece::Blue};
        case Visited::EachMarbleApart: return {Piece::Red, Piece::Blue};
        // The whole state is marked too, or a walk could come back to where the push left the player.
        case Visited::BoxOnly: return {isPush ? std::optional(Piece::Box) : std::nullopt, std::nullopt, true};
        default: return {};
        }
    }
};

} // namespace tiltbox::learn
