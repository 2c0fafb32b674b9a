// A board, and what the rules of a puzzle make of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace standalone {

/// Up, down, left and right are 0 to 3.
constexpr int kDirectionCount = 4;
constexpr int kNoCell = -1;

struct Grid {
    int rows = 0;
    int columns = 0;
    /// The symbols, row by row. A cell is an index into this.
    std::string cells;

    /// `kNoCell` if that is a wall, or beyond the edge.
    int neighbour(int cell, int direction) const {
        const int row = cell / columns + (direction == 1 ? 1 : 0) - (direction == 0 ? 1 : 0);
        const int column = cell % columns + (direction == 3 ? 1 : 0) - (direction == 2 ? 1 : 0);
        const bool isInside = row >= 0 && row < rows && column >= 0 && column < columns;
        return isInside && cells[row * columns + column] != '#' ? row * columns + column : kNoCell;
    }

    /// The cells that hold the symbol, in order.
    std::u16string find(char symbol) const {
        std::u16string found;
        for (int cell = 0; cell < rows * columns; ++cell)
            if (cells[cell] == symbol)
                found += static_cast<char16_t>(cell);
        return found;
    }
};

/// The cells of the pieces that move. It is a string so that it can be hashed.
using State = std::u16string;

struct Step {
    State state;
    char letter = 0;
    /// Whether it is a tilt or a push, and not a walk.
    bool counts = true;
};

/// One or more steps, of which only the last may count.
struct Leg {
    State state;
    std::string letters;
    bool counts = true;
};

/// Each step from a state, as a leg of its own.
template <typename Rules>
std::vector<Leg> singleSteps(const Grid& grid, const State& state) {
    std::vector<Leg> legs;
    legs.reserve(kDirectionCount);
    for (int direction = 0; direction < kDirectionCount; ++direction)
        if (std::optional<Step> step = Rules::step(grid, state, direction))
            legs.push_back({std::move(step->state), {step->letter}, step->counts});
    return legs;
}

} // namespace standalone
