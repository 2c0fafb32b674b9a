// What a caller can ask of a search: limits, cancelling, progress and extras. Extras cost nothing unless asked for.
#pragma once

#include "board/board.h"

#include <atomic>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>

namespace tiltbox {

struct SearchResult;

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// Asked often, from the working thread; true ends the work.
using CancelCheck = std::function<bool()>;

struct Limits {
    double seconds = 60;
    std::size_t bytes = 2048 * kMebibyte;
    /// A breadth-first search gives up beyond this many tilts or pushes.
    int depth = std::numeric_limits<int>::max();
    /// Searches that point at one counter share `bytes` between them.
    std::atomic<std::size_t>* sharedBytes = nullptr;
};

/// Asks for the states behind one value of a heatmap: those at `depth` with `piece` on `cell`.
struct Probe {
    Piece piece = Piece::Red;
    Position cell;
    int depth = 0;
    int maxPaths = 200;
    /// The states of all earlier depths too.
    bool includesEarlier = false;
};

struct SearchOptions {
    Limits limits;
    CancelCheck cancelled;
    /// Called a few times a second, from the searching thread, with the result so far.
    std::function<void(const SearchResult&)> onProgress;
    bool trace = false;
    /// Classic boards only.
    bool countSolutions = false;
    std::optional<Probe> probe;
};

} // namespace tiltbox
