// What trying a move costs a line of the search. The lightest lines are tried first.
#pragma once

#include "boxes/internal/finding/fess/move_ranking.h"

namespace tiltbox::boxes {

/// No one way suits every level, so the attempts take them in turn.
enum class Weighing : std::uint8_t {
    /// By how much less a move scores than the best. One that improves no feature weighs much more.
    Broad,
    /// The same, but it weighs little more, so that long runs of likely moves are tried.
    Deep,
    /// Each *advisor* picks the best move that improves its own feature, and those moves weigh nothing. Of moves that
    /// are alike in their features, it picks the one that takes its box farthest from the targets.
    Advised,
    /// The same, but it picks the one that scores most.
    AdvisedByScore,
};

constexpr bool hasAdvisors(Weighing weighing) {
    return weighing == Weighing::Advised || weighing == Weighing::AdvisedByScore;
}

using WeighedMove = std::pair<int, MacroMove>;

/// Appends each candidate to `weighed`.
void weighMoves(std::span<const MoveRanking::Candidate> candidates, Weighing weighing,
                std::pmr::vector<WeighedMove>& weighed);

} // namespace tiltbox::boxes
