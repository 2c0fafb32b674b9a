// The rules of the box puzzle. A state is the player's cell, and then the sorted cells of the boxes.
#pragma once

#include "standalone/grid.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace standalone {

struct Boxes {
    static constexpr std::string_view kSymbols = "#.SBT";
    /// The pieces whose number the problem gives.
    static constexpr std::string_view kCountedSymbols = "B";
    /// By direction: the walks, and then the pushes.
    static constexpr std::string_view kLetters = "nsweNSWE";

    static constexpr const char* kWellFormed = "a board with one player, and a target for each box";
    static bool isWellFormed(const Grid& grid) {
        return grid.find('S').size() == 1 && grid.find('T').size() == grid.find('B').size();
    }

    static State start(const Grid& grid) { return grid.find('S') + grid.find('B'); }
    static bool isWon(const Grid& grid, const State& state) {
        return std::all_of(state.begin() + 1, state.end(), [&grid](int box) { return grid.cells[box] == 'T'; });
    }

    /// Nothing if the way is blocked.
    static std::optional<Step> step(const Grid& grid, State state, int direction) {
        const int player = grid.neighbour(state[0], direction);
        if (player == kNoCell)
            return std::nullopt;
        state[0] = static_cast<char16_t>(player);
        const std::size_t box = state.find(state[0], 1);
        if (box == State::npos)
            return Step{state, kLetters[direction], false};

        const int beyond = grid.neighbour(player, direction);
        if (beyond == kNoCell || state.find(static_cast<char16_t>(beyond)) != State::npos)
            return std::nullopt;
        state[box] = static_cast<char16_t>(beyond);
        std::sort(state.begin() + 1, state.end());
        return Step{state, kLetters[kDirectionCount + direction], true};
    }

    /// Each push, with the shortest walk to it, which a breadth-first search finds.
    static std::vector<Leg> legsFrom(const Grid& grid, const State& state) {
        std::size_t pushesLeft = 0;
        for (const int box : state.substr(1))
            for (int direction = 0; direction < kDirectionCount; ++direction)
                pushesLeft += grid.neighbour(box, direction) != kNoCell ? 1 : 0;

        std::vector<Leg> legs;
        std::vector<int> queue{state[0]};
        // For each cell that is reached, the direction of the step onto it.
        std::vector<signed char> arrivals(grid.cells.size(), -1);
        arrivals[state[0]] = 0;
        for (std::size_t next = 0; next < queue.size() && pushesLeft > 0; ++next) {
            const int from = queue[next];
            for (int direction = 0; direction < kDirectionCount; ++direction) {
                const int to = grid.neighbour(from, direction);
                if (to == kNoCell || arrivals[to] >= 0)
                    continue;
                if (state.find(static_cast<char16_t>(to), 1) == State::npos) {
                    arrivals[to] = static_cast<signed char>(direction);
                    queue.push_back(to);
                    continue;
                }
                --pushesLeft;
                if (const auto push = step(grid, static_cast<char16_t>(from) + state.substr(1), direction)) {
                    std::string letters{push->letter};
                    // Directions come in opposite pairs.
                    for (int cell = from; cell != state[0]; cell = grid.neighbour(cell, arrivals[cell] ^ 1))
                        letters += kLetters[arrivals[cell]];
                    legs.push_back({push->state, {letters.rbegin(), letters.rend()}});
                }
            }
        }
        return legs;
    }
};

} // namespace standalone
