// Things that may be true of a classic board, and that a person can look for in their code: "every best solution has a
// tilt to the right in which the marbles meet".
#pragma once

#include "judge/judge.h"
#include "learn/internal/method.h"

namespace tiltbox {

/// What can happen in one tilt or step.
enum class MoveEvent : std::uint8_t {
    AnyMove,
    OntoAStartCell,
    // Marbles
    MarblesMeet,
    OnlyRedMoves,
    OnlyBlueMoves,
    RedDrops,
    BlueDrops,
    BothDrop,
    // Boxes
    Push,
    Walk,
    WalkAfterAPush,
    PlayerOnTarget,
    PlayerAtTheEdge,
    BoxAtTheEdge,
};

/// Whether one of two marbles has stopped against the other.
bool marblesMeet(const Step& step);

struct Condition {
    enum class Kind : std::uint8_t {
        /// Every best solution has such a move.
        Needs,
        /// The search meets such a move before it ends.
        Meets,
        NeedsLongRoll,
        MeetsLongRoll,
        NotSquare,
        Taller,
        Wider,
        ManyRows,
        ManyColumns,
        LongSolution,
        OneMoveWins,
        OverTheLimit,
    };

    Kind kind = Kind::Needs;
    MoveEvent event = MoveEvent::AnyMove;
    learn::DirectionSet directions = learn::kAllDirections;
    /// The least that counts as long, or as many.
    int least = 0;
    /// The index of the condition that this is a special case of; -1 if there is none.
    int general = -1;
};

class Conditions {
public:
    explicit Conditions(const Judge& judge);

    const std::vector<Condition>& all() const { return m_conditions; }
    /// For each of them, whether it holds.
    std::vector<bool> of(const Board& board) const;

private:
    void addByDirection(Condition::Kind kind, MoveEvent event);

    const Judge& m_judge;
    std::vector<Condition> m_conditions;
};

} // namespace tiltbox
