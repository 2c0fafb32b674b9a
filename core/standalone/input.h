// Reads an input that is known to be valid.
#pragma once

#include "standalone/problem.h"

#include <algorithm>
#include <cstdint>
#include <istream>
#include <vector>

namespace standalone {

inline Grid gridOfArray(const std::string& array) {
    Grid grid;
    for (const char symbol : array)
        if (Rules::kSymbols.find(symbol) != std::string_view::npos)
            grid.cells += symbol;
    grid.rows = std::max(1, static_cast<int>(std::count(array.begin(), array.end(), '[')) - 1);
    grid.columns = static_cast<int>(grid.cells.size()) / grid.rows;
    return grid;
}

inline std::vector<Grid> readGrids(std::istream& input) {
    if (std::string array; kIsArray && input >> array)
        return {gridOfArray(array)};
    std::size_t count = kCases == Cases::One ? 1 : SIZE_MAX;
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
