// How hard a board is for a person, as one number for both puzzles.
//
// It is an estimate, and was not measured on people. Its weights were chosen so that it follows the order in which
// authors put their own levels; docs/performance.md has the figures.
#pragma once

#include "design/internal/difficulty/position_graph.h"
#include "puzzle/internal/played_path.h"

#include <QString>

namespace tiltbox {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard, VeryHard };

/// As on the command line and in JSON, in the order of `Difficulty`.
inline constexpr std::array kDifficultyIds{"easy", "medium", "hard", "very-hard"};

/// About half a second, which goes through a few hundred thousand positions.
inline constexpr std::uint64_t kWorkOfRating = 30'000'000;

struct Rating {
    /// Medium begins at 40, and each later grade 20 higher.
    static constexpr int kGradeWidth = 20;
    static constexpr int kLeast = 10;

    /// In tenths of a point.
    int tenths = kLeast;
    /// Whether it is from the solution alone, for the board has too many positions to go through.
    bool isRough = false;

    static constexpr int startOf(Difficulty grade) { return kGradeWidth * (static_cast<int>(grade) + 1); }
    Difficulty grade() const { return static_cast<Difficulty>(std::clamp(tenths / kGradeWidth - 1, 0, 3)); }
    /// "4.7"
    QString points() const { return QString::number(tenths / 10.0, 'f', 1); }
};

/// Of the board that `solution` wins, which should be its best. Its search is bounded by work and not by time, so a
/// slow computer rates as a fast one does.
Rating ratingOf(const PlayedPath& solution, const CancelCheck& cancelled = {});

// The same in two steps, for a caller that has more use for the graph.
/// It ends the game at dead squares, and its wanted positions are those before each tilt or push of the solution.
/// Nothing if it passes a limit.
std::optional<PositionGraph> graphAround(const PlayedPath& solution, const SearchOptions& options);
/// With no graph it is rough.
Rating ratingFrom(const PlayedPath& solution, const std::optional<PositionGraph>& graph);

} // namespace tiltbox
