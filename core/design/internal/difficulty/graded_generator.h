// Boards that are meant to be played: each has a given rating, looks like a room, and has nothing idle on it.
#pragma once

#include "design/generator.h"
#include "design/internal/difficulty/rating.h"
#include "design/internal/difficulty/room.h"

namespace tiltbox {

struct GradedOrder {
    PuzzleKind puzzle = PuzzleKind::Marbles;
    /// With none, the boards rise from easy to hard.
    std::optional<Difficulty> grade;
    int count = 1;
    std::uint64_t seed = 1;
    RoomSymmetry symmetry = RoomSymmetry::None;
    /// With the border. With 0, and with no pieces, each board gets what suits its rating.
    int rows = 0;
    int columns = 0;
    std::vector<Piece> pieces;
    bool hasOneSolution = false;
};

/// No two are alike, and the easiest comes first. They depend only on the order, but are fewer if the time runs out.
/// Throws `ProblemError` if the size or the pieces rule the order out.
std::vector<Design> generateGraded(const GradedOrder& order, const Effort& effort);

} // namespace tiltbox
