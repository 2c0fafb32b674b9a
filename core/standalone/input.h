// Reads an input that is known to be valid.
#pragma once

#include "standalone/problem.h"

#include <istream>
#include <vector>

namespace standalone {

inline std::vector<Grid> readGrids(std::istream& input) {
    std::size_t count = kCases == Cases::One ? 1 : kMostBoards;
    if (kCases == Cases::Count)
        input >> count;
    std::vector<Grid> grids;
    for (Grid grid; grids.size() < count && input >> grid.rows >> grid.columns && grid.rows > 0; grid.cells.clear()) {
        std::string symbols;
        for (int row = 0; row < grid.rows && input >> symbols; ++row)
            grid.cells += symbols;
        grids.push_back(grid);
    }
    return grids;
}

} // namespace standalone
