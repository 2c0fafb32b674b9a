// A heatmap as values and their meaning, ready to be drawn or put into words.
#pragma once

#include "design/what_if.h"
#include "gui/base/theme.h"

#include <QString>

namespace tiltbox::gui {

enum class HeatMode : std::uint8_t { Distance, Frontier, Visits, WhatIf, Off };

/// As on the command line, in the order of `HeatMode`.
inline constexpr std::array kHeatModeIds{"distance", "frontier", "visits", "what-if", "off"};

struct HeatCell {
    enum Kind : std::uint8_t {
        Empty,
        // Of the two heatmaps
        Frontier,
        Earlier,
        Walk,
        // Of the second wave of a bidirectional search
        FrontierFromGoal,
        FromGoal,
        // Of a map of visits or of distances. Each has a ramp of its own, so that one is not read as the other.
        Count,
        Depth,
        // Of what-if
        Longer,
        Shorter,
        Unsolvable,
        Solvable,
        Irrelevant,
        Undecided,
    };
    /// For a cell that has a colour and no number.
    static constexpr std::int64_t kNoValue = -1;

    Kind kind = Empty;
    /// `value` counts moves. For `Longer` and `Shorter`, the pushes stay the same.
    bool inMoves = false;
    /// Where the value lies on the colour ramp, from 0 to 255.
    std::uint8_t level = 0;
    std::int64_t value = kNoValue;
    /// The value comes from solutions that are only the best known.
    bool isUnproved = false;
    /// For A*, whose `value` is f: the h in it.
    std::optional<int> heuristic;

    bool isFrontier() const { return kind == Frontier || kind == FrontierFromGoal; }
    bool isBehindFrontier() const { return kind == Earlier || kind == Walk || kind == FromGoal; }
};

struct Heat {
    /// Of every cell, where all have one value.
    static constexpr int kFlatLevel = 170;

    HeatMode mode = HeatMode::Off;
    PuzzleKind puzzle{};
    std::vector<HeatCell> cells;
    QString caption;
    /// The ramp's ends.
    std::int64_t least = 0;
    std::int64_t most = 0;
    /// What the legend explains besides the ramp.
    std::vector<std::pair<HeatCell, QString>> keys;

    bool hasRamp() const { return mode == HeatMode::Distance || mode == HeatMode::Visits; }
};

/// A cell's exact value, for hovering and screen readers.
QString describeHeat(const Heat& heat, int index);

/// A map of distances or of visits.  Null if the result has no trace.
std::shared_ptr<const Heat> searchHeat(const Board& board, const SearchResult& result, HeatMode mode, Piece piece,
                                       int depth);
std::shared_ptr<const Heat> whatIfHeat(const Board& board, const SearchResult& result,
                                       const std::vector<WhatIf>& values);

/// Invalid for a cell with no fill.
QColor fillOf(const HeatCell& cell, const Theme& theme);
QString labelOf(const HeatCell& cell);

} // namespace tiltbox::gui
