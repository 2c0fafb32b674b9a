// Right solutions for 13460 and 6316, in which one operator or constant can be changed, for some directions or for all.
// Its arguments are the change and those directions. With a third, it prints a trace.
#include <cstdio>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace {

struct Cell {
    int row = 0;
    int column = 0;

    Cell operator+(Cell other) const { return {row + other.row, column + other.column}; }
    Cell operator-(Cell other) const { return {row - other.row, column - other.column}; }
    auto operator<=>(const Cell&) const = default;
};

const std::string kLetters = "DLRU";
const std::vector<Cell> kSteps{{1, 0}, {0, -1}, {0, 1}, {-1, 0}};

std::string change;
std::string changedOn;
bool traces = false;
std::vector<std::string> rows;

bool has(const char* name) {
    return change == name;
}

bool has(const char* name, std::size_t direction) {
    return change == name && changedOn.find(kLetters[direction]) != std::string::npos;
}

char at(Cell cell) {
    const bool isInside = cell.row >= (has("row>0") ? 1 : 0) && cell.row < std::ssize(rows) && cell.column >= 0 &&
                          cell.column < std::ssize(rows[0]) - (has("column<last") ? 1 : 0);
    return isInside ? rows[cell.row][cell.column] : '#';
}

Cell cellOf(char symbol) {
    for (int row = 0;; ++row)
        if (const std::size_t column = rows[row].find(symbol); column != std::string::npos)
            return {row, static_cast<int>(column)};
}

void trace(Cell first, Cell second, int depth) {
    if (traces)
        std::fprintf(stderr, "[%d] x=%d y=%d, x=%d y=%d\n", depth, second.column + 1, second.row + 1, first.column + 1,
                     first.row + 1);
}

int roll(Cell& marble, std::size_t direction) {
    int far = 0;
    for (; (at(marble) != 'O' || far == 0 || has("no-hole", direction)) && at(marble + kSteps[direction]) != '#' &&
           (far < 2 || !has("short-roll", direction));
         ++far)
        marble = marble + kSteps[direction];
    return far;
}

int fewestTilts() {
    std::deque<std::tuple<Cell, Cell, int>> queue{{cellOf('R'), cellOf('B'), 0}};
    std::set<std::pair<Cell, Cell>> seen;
    const int limit = change.starts_with("limit-") ? std::stoi(change.substr(6)) : 10;
    for (; !queue.empty(); queue.pop_front()) {
        const auto [fromRed, fromBlue, tilts] = queue.front();
        trace(fromRed, fromBlue, tilts);
        for (std::size_t direction = 0; direction < 4 && tilts < limit; ++direction) {
            Cell red = fromRed;
            Cell blue = fromBlue;
            const int redFar = roll(red, direction);
            const int blueFar = has("blue-stays", direction) ? 0 : roll(blue, direction);
            if (at(red) == 'O' && at(blue) == 'O' && has("stop-short"))
                red = blue = red - kSteps[direction];
            if (at(blue) == 'O' && has("break"))
                break;
            if (has("skip", direction) || (redFar == 0 && has("red-must-move", direction)) ||
                (at(blue) == 'O' && !has(at(red) == 'O' ? "red-first" : "goes-on", direction)))
                continue;
            if (at(red) == 'O')
                return tilts + (has("count-twice", direction) ? 2 : 1);
            if (red == blue && !has("no-parting", direction)) {
                Cell& behind = (redFar > blueFar) != has("compare", direction) ? red : blue;
                const Cell step = kSteps[direction];
                behind = behind - (has("aside", direction) ? Cell{step.column, step.row} : step);
            }
            if (seen.emplace(red, has("half-key") ? Cell{blue.row, 0} : blue).second)
                queue.emplace_back(red, blue, tilts + 1);
        }
    }
    return -1;
}

std::string bestPath() {
    std::multimap<std::pair<int, std::size_t>, std::tuple<Cell, Cell, std::string>> queue{
        {{}, {cellOf('S'), cellOf('B'), ""}}};
    std::set<std::pair<Cell, Cell>> seen;
    while (!queue.empty()) {
        const int pushes = queue.begin()->first.first;
        const auto [player, box, path] = queue.extract(queue.begin()).mapped();
        if (!seen.emplace(player, has("half-key") ? Cell{box.row, 0} : box).second)
            continue;
        trace(player, box, pushes);
        if (at(box) == 'T')
            return has("backwards") ? std::string(path.rbegin(), path.rend()) : path;
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const Cell to = player + kSteps[direction];
            const std::size_t letter = has("letters") && direction < 2 ? 1 - direction : direction;
            if (at(to) == '#' || has("skip", direction) || (at(to) == 'T' && has("no-target", direction)))
                continue;
            if (to != box || has("through", direction))
                queue.insert({{pushes, path.size() + 1}, {to, box, path + "swen"[letter]}});
            if (to == box && !has("no-push", direction) && at(box + kSteps[direction]) != '#')
                queue.insert({{pushes + (has("free-push", direction) ? 0 : 1), path.size() + 1},
                              {to, box + kSteps[direction], path + "SWEN"[letter]}});
        }
    }
    return "Impossible.";
}

} // namespace

int main(int argc, char** argv) {
    change = argc > 1 ? argv[1] : "";
    changedOn = argc > 2 ? argv[2] : kLetters;
    traces = argc > 3;
    for (int maze = 1, height = 0, width = 0; std::cin >> height >> width && height > 0; ++maze) {
        rows.resize(height);
        bool hasMarbles = false;
        for (std::string& row : rows)
            hasMarbles = (std::cin >> row && row.find('R') != std::string::npos) || hasMarbles;
        std::cout << (hasMarbles ? std::to_string(fewestTilts())
                                 : "Maze #" + std::to_string(maze) + '\n' + bestPath() + '\n')
                  << '\n';
    }
}
