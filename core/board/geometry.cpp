#include "board/geometry.h"

#include <algorithm>
#include <cstdlib>

namespace tiltbox {

Area Area::spanning(Position first, Position second) {
    return {std::min(first.row, second.row), std::min(first.column, second.column),
            std::abs(first.row - second.row) + 1, std::abs(first.column - second.column) + 1};
}

Area Area::including(Position at) const {
    if (isEmpty())
        return around(at);
    return spanning({std::min(top, at.row), std::min(left, at.column)},
                    {std::max(bottom(), at.row), std::max(right(), at.column)});
}

Area Area::intersected(const Area& other) const {
    const int newTop = std::max(top, other.top);
    const int newLeft = std::max(left, other.left);
    return {newTop, newLeft, std::max(0, std::min(bottom(), other.bottom()) - newTop + 1),
            std::max(0, std::min(right(), other.right()) - newLeft + 1)};
}

Position Area::clamped(Position at) const {
    return {std::clamp(at.row, top, bottom()), std::clamp(at.column, left, right())};
}

std::vector<Position> Area::positions() const {
    std::vector<Position> all;
    for (int row = top; row <= bottom(); ++row)
        for (int column = left; column <= right(); ++column)
            all.push_back({row, column});
    return all;
}

std::vector<Position> lineBetween(Position from, Position to) {
    const Position span = to - from;
    const int steps = std::max(std::abs(span.row), std::abs(span.column));
    const auto roundedShare = [steps](int length, int step) {
        return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
    };
    std::vector<Position> line{from};
    for (int step = 1; step <= steps; ++step)
        line.push_back(from + Position{roundedShare(span.row, step), roundedShare(span.column, step)});
    return line;
}

} // namespace tiltbox
