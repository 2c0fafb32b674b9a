// Sorts boards by their rating.
#pragma once

#include "design/internal/difficulty/rating.h"
#include "gui/model/answers/live_solver.h"

#include <QHash>

namespace tiltbox::gui {

struct DifficultyOrder {
    /// Every index of the document: easiest first, whatever the puzzle; then the boards for which no solution was found
    /// in a second, those that have none, and unfinished ones.
    std::vector<int> indexes;
    /// By revision.
    QHash<quint64, Rating> ratings;
};

/// Work for any thread.
std::function<DifficultyOrder(const CancelCheck&)> sortingByDifficulty(const Document& document,
                                                                       const LiveSolver& solver);

} // namespace tiltbox::gui
