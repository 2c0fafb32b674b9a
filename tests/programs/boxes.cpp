// A solution for judge 6316. Its argument names what it does wrong.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace {

std::string fault;
std::set<std::pair<int, int>> closed;

/// The maze has a wall all round it.
std::string solution(const std::string& maze, int width) {
    // The rank, the pushes, the player, the box and the path. Equal ranks come out in the order of the rest.
    using Entry = std::tuple<std::pair<int, int>, int, int, int, std::string>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(std::pair(0, 0), 0, maze.find('S'), maze.find('B'), "");
    if (fault != "stale")
        closed.clear();
    std::set<int> boxCells{static_cast<int>(maze.find('B'))};
    while (!queue.empty()) {
        const auto [rank, pushes, player, box, path] = Entry(queue.top());
        queue.pop();
        if (maze[box] == 'T')
            return path;
        if (!closed.emplace(player, box).second && fault != "early")
            continue;
        for (const auto& [letters, step] : {std::pair{"eE", 1}, {"sS", width}, {"wW", -1}, {"nN", -width}}) {
            const int pushed = player + step == box ? 1 : 0;
            const int moves = static_cast<int>(path.size()) + 1;
            if (maze[player + step] == '#' || maze[box + pushed * step] == '#' ||
                (fault == "target" && maze[player + step] == 'T') ||
                (fault == "box-only" && pushed == 1 && !boxCells.insert(box + step).second) ||
                (fault == "early" && !closed.emplace(player + step, box + pushed * step).second))
                continue;
            queue.emplace(std::pair(fault == "moves" ? 0 : pushes + pushed, fault == "pushes" ? 0 : moves),
                          pushes + pushed, player + step, box + pushed * step, path + letters[pushed]);
        }
    }
    return "Impossible.";
}

bool has(const char* word) {
    return fault.find(word) != std::string::npos;
}

/// The shortest walk to each cell that can be reached.
std::map<int, std::string> walksFrom(const std::string& maze, int width, int player, int box) {
    std::map<int, std::string> walks{{player, ""}};
    for (std::deque<int> queue{player}; !queue.empty(); queue.pop_front())
        for (const auto& [letter, step] : {std::pair{'w', -1}, {'n', -width}, {'e', 1}, {'s', width}})
            if (const int to = queue.front() + step; maze[to] != '#' && to != box &&
                                                     (!has("target") || maze[to] != 'T') &&
                                                     walks.emplace(to, walks[queue.front()] + letter).second)
                queue.push_back(to);
    return walks;
}

/// As most people write it: a layer for each push, and an inner search for the walks.
std::string solutionByPushes(const std::string& maze, int width) {
    using State = std::pair<int, int>;
    std::vector<State> layer{{maze.find('S'), maze.find('B')}};
    std::map<State, std::string> paths{{layer.front(), ""}};
    std::set<int> boxCells{layer.front().second};
    while (!layer.empty()) {
        std::string best;
        std::vector<State> next;
        for (const auto& [player, box] : layer) {
            const std::string path = paths[{player, box}];
            if (maze[box] == 'T' && (best.empty() || (!has("first-win") && path.size() < best.size())))
                best = path;
            std::map<int, std::string> walks = walksFrom(maze, width, player, box);
            for (const auto& [letter, step] : {std::pair{'W', -1}, {'N', -width}, {'E', 1}, {'S', width}}) {
                if (maze[box + step] == '#' || !walks.contains(box - step) ||
                    (has("box-only") && !boxCells.insert(box + step).second))
                    continue;
                const std::string longer = path + walks[box - step] + letter;
                const auto [known, isNew] = paths.try_emplace({box, box + step}, longer);
                if (isNew)
                    next.push_back(known->first);
                else if (!has("early") && std::ranges::count(next, known->first) > 0 &&
                         longer.size() < known->second.size())
                    known->second = longer;
            }
        }
        if (!best.empty())
            return best;
        layer = next;
    }
    return has("no-stop") ? "Impossible" : "Impossible.";
}

} // namespace

int main(int argc, char** argv) {
    fault = argc > 1 ? argv[1] : "";
    int number = 0;
    for (int rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0;) {
        const std::string edge(columns + 2, '#');
        std::string maze = edge;
        for (std::string row; rows > 0 && std::cin >> row; --rows)
            maze += '#' + row + '#';
        ++number;
        std::cout << (fault == "spaced" ? "Maze # " : "Maze #") << (fault == "from-zero" ? number - 1 : number) << '\n'
                  << (has("by-pushes") ? solutionByPushes : solution)(maze + edge, columns + 2)
                  << (fault == "no-gap"     ? "\n"
                      : fault == "two-gaps" ? "\n\n\n"
                                            : "\n\n");
        if (fault == "first-only")
            break;
    }
}
