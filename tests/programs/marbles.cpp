// A solution for judge 15644 that tries the tilts in another order than Tiltbox, so it prints other optimal paths.
// Its first argument lists what it does wrong.
#include <cstdlib>
#include <deque>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace {

std::string faults;

bool has(const char* fault) {
    return faults.find(fault) != std::string::npos;
}

void spinIf(bool spins) {
    for (const volatile bool goesOn = spins; goesOn;) {
    }
}

void misbehave() {
    if (int* volatile nowhere = nullptr; has("crash"))
        *nowhere = 1;
    if (has("exit"))
        std::_Exit(7);
    while (has("wait"))
        std::this_thread::sleep_for(std::chrono::hours(1));
    if (has("dawdles"))
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    spinIf(has("spin"));
    while (has("flood"))
        (has("errors") ? std::cerr : std::cout) << std::string(60'000, 'x');
    for (std::vector<std::string> hoard; has("hoard") && hoard.size() < 2000;)
        hoard.emplace_back(1 << 20, 'x');
}

struct State {
    int red;
    int blue;
    std::string path;
};

/// The marbles take turns, a cell at a time.
State tilted(const std::string& grid, State state, char letter, int step) {
    for (std::size_t round = 0; round < 2 * grid.size(); ++round) {
        int& marble = round % 2 == 0 ? state.red : state.blue;
        const int to = marble + step;
        if (grid[marble] != 'O' && grid[to] != '#' &&
            (grid[to] == 'O' || has("overlap") || (to != state.red && to != state.blue)))
            marble = to;
    }
    state.path += letter;
    return state;
}

/// Empty if there is none.
std::string solution(const std::string& grid, int columns) {
    std::deque<State> queue{{static_cast<int>(grid.find('R')), static_cast<int>(grid.find('B')), ""}};
    std::set<std::pair<int, int>> seen;
    const auto isNew = [&seen](const State& state) {
        return has("forgets") || seen.emplace(state.red, has("red-only") ? 0 : state.blue).second;
    };
    while (!queue.empty()) {
        const State now = has("stack") ? queue.back() : queue.front();
        has("stack") ? queue.pop_back() : queue.pop_front();
        if (!isNew(now) || now.path.size() == (has("eleven") ? 11U : 10U))
            continue;
        for (const auto& [letter, step] : {std::pair{'R', 1}, {'L', -1}, {'D', columns}, {'U', -columns}}) {
            const State next = tilted(grid, now, letter, step);
            if (grid[next.red] == 'O' && (grid[next.blue] != 'O' || has("follows")))
                return next.path;
            if (grid[next.blue] != 'O')
                queue.push_back(next);
            else if (has("gives-up"))
                return {};
        }
    }
    return {};
}

} // namespace

int main(int argc, char** argv) {
    faults = argc > 1 ? argv[1] : "";
    misbehave();
    std::ifstream file("boards/mine.txt");
    std::istream& input = has("file") ? file : std::cin;
    int rows = 0;
    int columns = 0;
    std::string grid;
    if (!(input >> rows >> columns))
        return 1;
    for (std::string row; input >> row;)
        grid += row;

    const std::string path = has("shy") && grid.find("OR") != std::string::npos ? "" : solution(grid, columns);
    spinIf((has("hangs-on-five-rows") && rows == 5) || (has("hangs-on-ten-tilts") && path.size() == 10));
    if (has("chatty"))
        std::cout << "rows: " << rows << '\n';
    const std::size_t length = path.size() == 3 && has("three-is-four") ? 4 : path.size();
    std::ofstream written(has("writes") ? "output.txt" : "");
    std::ostream& output = has("writes") ? written : std::cout;
    if (has("decimal"))
        output << (path.empty() ? "-1" : std::to_string(length)) << ".0\n";
    else if (!has("silent"))
        output << (path.empty() ? "-1" : std::to_string(length) + '\n' + path) << '\n';
}
