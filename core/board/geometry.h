// Directions, positions and rectangles on a grid. Rows count down and columns right, from 0.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace tiltbox {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

/// In tie order: of several optimal paths, the first in this order is the answer.
inline constexpr std::array kDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr int indexOf(Direction direction) {
    return static_cast<int>(direction);
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(indexOf(direction) ^ 1);
}

struct Position {
    int row = 0;
    int column = 0;

    constexpr Position neighbour(Direction direction) const {
        constexpr std::array rowSteps{-1, 1, 0, 0};
        constexpr std::array columnSteps{0, 0, -1, 1};
        return {row + rowSteps[indexOf(direction)], column + columnSteps[indexOf(direction)]};
    }
    constexpr Position operator+(Position other) const { return {row + other.row, column + other.column}; }
    constexpr Position operator-(Position other) const { return {row - other.row, column - other.column}; }
    auto operator<=>(const Position&) const = default;
};

struct Area {
    int top = 0;
    int left = 0;
    int rows = 0;
    int columns = 0;

    static Area around(Position at) { return {at.row, at.column, 1, 1}; }
    /// The smallest area that holds both corners.
    static Area spanning(Position first, Position second);

    Position topLeft() const { return {top, left}; }
    int bottom() const { return top + rows - 1; }
    int right() const { return left + columns - 1; }
    bool isEmpty() const { return rows <= 0 || columns <= 0; }
    bool contains(Position at) const {
        return at.row >= top && at.row <= bottom() && at.column >= left && at.column <= right();
    }
    bool isOnRim(Position at) const {
        return at.row == top || at.row == bottom() || at.column == left || at.column == right();
    }
    Area grown(int margin) const { return {top - margin, left - margin, rows + 2 * margin, columns + 2 * margin}; }
    /// The smallest area that holds this one and `at`.
    Area including(Position at) const;
    Area intersected(const Area& other) const;
    /// The position inside the area that is nearest to `at`.
    Position clamped(Position at) const;
    /// Every position, row by row.
    std::vector<Position> positions() const;
    bool operator==(const Area&) const = default;
};

/// The cells of a straight line, ends included, with no gap between one and the next.
std::vector<Position> lineBetween(Position from, Position to);

} // namespace tiltbox
