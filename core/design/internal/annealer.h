// Simulated annealing over boards: change a cell or two, solve, and keep the change unless it is much worse.
// It uses whole numbers only, so a seed takes the same steps on every platform.
#pragma once

#include "board/random.h"
#include "design/generator.h"

namespace tiltbox {

/// The design's cost, with no more tilts or pushes than are proved to be needed.
inline std::optional<Cost> hardnessOf(const Design& design) {
    return design.lowerBound ? Cost{*design.lowerBound, design.cost->moves} : design.cost;
}

/// Which changes the annealer may make to a board, and the length that it aims at.
struct EditConstraints {
    /// No other cell changes.
    Area area;
    /// Boards score by nearness to it. With none, they score by length.
    std::optional<int> length;
    bool keepsPieces = false;
    /// How many cells may differ from the first board's.
    std::optional<int> maxChanges;
};

/// How many cells differ, of two boards of one size.
int changesBetween(const Board& first, const Board& second);

class Annealer {
public:
    /// Scores count in these parts of one tilt or push.
    static constexpr int kUnit = 256;

    Annealer(Board start, const EditConstraints& constraints, Random random, SearchOptions options);

    /// At `temperature` a change that loses that much is kept half the time. True if the board changed.
    bool step(int temperature);

    /// It has no cost while no solution is known. One that is not proved counts only if the options demand less.
    const Design& design() const { return m_design; }

private:
    /// Undoes earlier changes of walls until there are few enough. False if that does not do it.
    bool keepWithinChanges(Board& board);
    void evaluate(Design& design);
    /// Makes the board that was last evaluated the design.
    void accept();
    int scoreOf(const Design& design) const;

    Board m_origin;
    Design m_design;
    Design m_trial;
    /// The solution of the board last evaluated, if it is not proved.
    std::optional<Path> m_lastBest;
    /// Where its movers do best, if they may go anywhere.
    State m_lastStart;
    EditConstraints m_constraints;
    Random m_random;
    SearchOptions m_options;
    /// Whether the board is classic and its movers may go anywhere.
    bool m_hasFreeStart;
    /// Whether each board's hardest start is found for it, so that only its walls and its goal need to change.
    bool m_placesMovers = false;
};

} // namespace tiltbox
