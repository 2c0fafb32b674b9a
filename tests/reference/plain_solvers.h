// Solvers that are slow and plain enough to be believed. They share no code with the real ones, not even the rules.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tiltbox::reference {

using Rows = std::vector<std::string>;

struct PlainAnswer {
    /// The first optimal path in tie order, in the judges' letters.
    std::optional<std::string> path;
    std::uint64_t solutionCount = 0;
    /// For each depth before the winning one: its states, each as the cells of the red or box, and of the blue or
    /// player.
    std::vector<std::vector<std::pair<std::vector<int>, std::vector<int>>>> layers;
};

PlainAnswer solveMarblesPlainly(const Rows& rows);
PlainAnswer solveBoxesPlainly(const Rows& rows);

} // namespace tiltbox::reference
