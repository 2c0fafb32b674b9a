// A solution for judge 15644 that tries the tilts in another order than Tiltbox, so it prints other optimal paths.
// An argument makes it misbehave.
#include <csignal>
#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <unistd.h>

namespace {

void misbehave(const std::string& mistake, const char* file) {
    if (mistake == "crash")
        std::raise(SIGKILL);
    if (mistake == "exit")
        _exit(7);
    while (mistake == "loop")
        pause();
    while (mistake == "flood")
        std::cout << std::string(1000, 'x');
    if (mistake == "child") {
        const pid_t child = fork();
        if (child == 0)
            misbehave("loop", file);
        std::ofstream(file) << child;
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::string mistake = argc > 1 ? argv[1] : "";
    misbehave(mistake, argv[argc - 1]);
    int rows = 0;
    int columns = 0;
    std::string grid;
    std::cin >> rows >> columns;
    for (std::string row; std::cin >> row;)
        grid += row;

    using Pair = std::pair<int, int>;
    const Pair start{static_cast<int>(grid.find('R')), static_cast<int>(grid.find('B'))};
    std::map<Pair, std::string> paths{{start, ""}};
    std::queue<Pair> queue({start});
    for (; !queue.empty() && paths[queue.front()].size() < (mistake == "eleven" ? 11U : 10U); queue.pop()) {
        for (const auto& [letter, step] : {std::pair{'R', 1}, {'L', -1}, {'D', columns}, {'U', -columns}}) {
            auto [red, blue] = queue.front();
            for (int round = 0; round < 2 * (rows + columns); ++round) {
                int& marble = round % 2 == 0 ? red : blue;
                const int to = marble + step;
                if (grid[marble] != 'O' && grid[to] != '#' && (grid[to] == 'O' || (to != red && to != blue)))
                    marble = to;
            }
            const std::string path = paths[queue.front()] + letter;
            if (grid[red] == 'O' && (grid[blue] != 'O' || mistake == "follows")) {
                std::cout << path.size() << '\n' << path << '\n';
                return 0;
            }
            if (grid[blue] != 'O' && paths.emplace(Pair{red, blue}, path).second)
                queue.emplace(red, blue);
        }
    }
    std::cout << "-1\n";
}
