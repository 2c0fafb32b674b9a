// What a search found. `Solved` and `Unsolvable` are always proved.
#pragma once

#include "board/problem.h"
#include "board/state.h"
#include "search/trace.h"

#include <cstdint>
#include <limits>
#include <memory>

namespace tiltbox {

/// `Found` is given only to a caller who demands less than the optimum: `best` has what was asked for.
enum class Status : std::uint8_t { Solved, Unsolvable, Limit, Invalid, Cancelled, Searching, Found };

/// A count of solutions stops growing here.
inline constexpr std::uint64_t kCountless = std::numeric_limits<std::uint64_t>::max();

/// A path that wins.
struct Solution {
    Path path;
    Cost cost;
};

struct SearchResult {
    Status status = Status::Searching;
    Path path;
    Cost cost;
    /// No solution has fewer tilts or pushes than this.
    int lowerBound = 0;
    /// Why the status is `Limit` or `Invalid`.
    std::optional<Problem> problem;

    /// `layers[k]` counts the states first reached after k tilts or pushes.
    std::vector<std::uint64_t> layers;
    std::uint64_t states = 0;
    double seconds = 0;
    std::size_t peakBytes = 0;
    /// False if the search was guided, so that layers and trace hold only the states it explored.
    bool breadthFirst = true;

    std::shared_ptr<const Trace> trace;
    /// How many different paths are optimal, if that was asked for and found within the limits. With several boxes
    /// there is only `distinctSolutions`.
    std::optional<std::uint64_t> solutionCount;
    /// A path to each state that matched the probe.
    std::vector<Path> probed;

    /// The best solution known, while none is proved optimal. Once one is, it is `path` and this is empty.
    std::optional<Solution> best;
    /// When the first solution was known, and when its tilts or pushes were proved the fewest.
    std::optional<double> secondsToFirstPath;
    std::optional<double> secondsToProvedDepth;
    /// As `solutionCount`, but solutions that make the same pushes are one, however they walk between them.
    std::optional<std::uint64_t> distinctSolutions;
    /// From this depth on, layers and trace leave out states that were shown to lie on no optimal solution.
    std::optional<int> prunedFrom;

    bool isSolved() const { return status == Status::Solved; }
    bool isProved() const { return status == Status::Solved || status == Status::Unsolvable; }
    /// The optimal solution or else the best known, if there is either.
    bool hasSolution() const { return isSolved() || best.has_value(); }
    const Path& bestPath() const { return best ? best->path : path; }
    Cost bestCost() const { return best ? best->cost : cost; }
    /// Whether a solution is known that no other beats in tilts or pushes. Another may still have fewer moves.
    bool isDepthProved() const { return isSolved() || (best && best->cost.depth == lowerBound); }
};

} // namespace tiltbox
