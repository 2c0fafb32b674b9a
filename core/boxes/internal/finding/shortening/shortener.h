// Shortens the best solution, pushes first and then moves, by planning one stretch of it anew after another.
//
// Stretches and boxes are chosen at random, from a fixed seed. When many in a row have given nothing it tries harder,
// with longer stretches and more boxes, and after the hardest level it rests until another search has a better
// solution.
#pragma once

#include "board/random.h"
#include "boxes/internal/finding/shortening/replanner.h"
#include "search/internal/anytime/anytime_search.h"
#include "search/internal/anytime/incumbent.h"

namespace tiltbox::boxes {

class Shortener final : public AnytimeSearch {
public:
    /// There must be a solution.
    Shortener(const Maze& maze, Incumbent& incumbent, SearchRun& run);

    bool step() override;

private:
    Replanner::Stretch chooseStretch();

    const Maze& m_maze;
    Incumbent& m_incumbent;
    SearchRun& m_run;
    Walker m_walker;
    Random m_random{1};
    PushLine m_line;
    int m_version = 0;
    int m_effort = 0;
    int m_failures = 0;
};

} // namespace tiltbox::boxes
