// Multinomial logistic regression: scores under which the moves that were made are as likely as can be.
#pragma once

#include "boxes/internal/finding/fess/move_scores.h"

#include <span>
#include <vector>

namespace tiltbox::fit {

/// A move's chance is in proportion to e to the power of its signs times these.
using Scores = std::array<double, boxes::MoveSigns::kCount>;

struct Choice {
    std::vector<boxes::MoveSigns> options;
    std::size_t chosen = 0;
    double weight = 1;
};

/// The weighted mean of -ln(the chance of the chosen move).
double logLoss(std::span<const Choice> choices, const Scores& scores);
Scores fitScores(std::span<const Choice> choices, Scores start);

} // namespace tiltbox::fit
