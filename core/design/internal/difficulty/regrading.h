// Makes a board one grade harder, and changes as little of it as it can.
#pragma once

#include "design/internal/annealer.h"
#include "design/internal/difficulty/rating.h"

namespace tiltbox {

/// The least rating that is a grade above this one. Beyond the last grade, that is half a grade's width more.
int nextGradeAbove(Rating rating);

/// Whether `first` is the better answer to that wish: it is nearer to the grade, or else differs less from `original`.
bool isBetterRegrading(const Design& first, const Design& second, const Board& original, int wantedTenths);

/// The best board found for the grade that begins at `wantedTenths`; `board` itself if none is better. The constraints'
/// length plays no part.
Design regraded(const Board& board, int wantedTenths, const EditConstraints& constraints, std::uint64_t seed,
                const Effort& effort);

} // namespace tiltbox
