// The rules of the marble puzzle. A state is the sorted cells of the red marbles, a divider, and those of the blue.
#pragma once

#include "standalone/grid.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace standalone {

struct Marbles {
    static constexpr std::string_view kSymbols = "#.RBO";
    /// The pieces whose number the problem gives.
    static constexpr std::string_view kCountedSymbols = "RBO";
    /// By direction.
    static constexpr std::string_view kLetters = "UDLR";
    static constexpr char16_t kDivider = 0xFFFF;

    static constexpr const char* kWellFormed = "a board with wall all round";
    static bool isWellFormed(const Grid& grid) {
        for (int cell = 0; cell < grid.rows * grid.columns; ++cell) {
            const int row = cell / grid.columns;
            const int column = cell % grid.columns;
            const bool isOnRim = row == 0 || row == grid.rows - 1 || column == 0 || column == grid.columns - 1;
            if (isOnRim && grid.cells[cell] != '#')
                return false;
        }
        return true;
    }

    static State start(const Grid& grid) { return grid.find('R') + kDivider + grid.find('B'); }
    static bool isWon(const Grid& /*grid*/, const State& state) { return state.front() == kDivider; }

    /// Nothing if a blue marble drops.
    static std::optional<Step> step(const Grid& grid, const State& state, int direction) {
        // Each marble, and whether it is red. Those in front roll first.
        std::vector<std::pair<int, bool>> marbles;
        for (std::size_t index = 0; index < state.size(); ++index)
            if (state[index] != kDivider)
                marbles.emplace_back(state[index], index < state.find(kDivider));
        std::sort(marbles.begin(), marbles.end());
        if (direction % 2 == 1)
            std::reverse(marbles.begin(), marbles.end());

        State reds;
        State blues;
        const auto isFree = [&](int cell) {
            const auto code = static_cast<char16_t>(cell);
            return cell != kNoCell && reds.find(code) == State::npos && blues.find(code) == State::npos;
        };
        for (auto [cell, isRed] : marbles) {
            while (grid.cells[cell] != 'O' && isFree(grid.neighbour(cell, direction)))
                cell = grid.neighbour(cell, direction);
            if (grid.cells[cell] != 'O')
                (isRed ? reds : blues) += static_cast<char16_t>(cell);
            else if (!isRed)
                return std::nullopt;
        }
        std::sort(reds.begin(), reds.end());
        std::sort(blues.begin(), blues.end());
        return Step{reds + kDivider + blues, kLetters[direction], true};
    }

    static std::vector<Leg> legsFrom(const Grid& grid, const State& state) { return singleSteps<Marbles>(grid, state); }
};

} // namespace standalone
