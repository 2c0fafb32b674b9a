// A solution for judge 15644 that tries the tilts in another order than Tiltbox, so it prints other optimal paths.
// Its first argument lists what it does wrong.
#include <chrono>
#include <cstdint>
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

/// Busy by the clock, so that a search with no visited set overruns its limit on the fastest machine too.
void spendAMicrosecond() {
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(1);
    while (std::chrono::steady_clock::now() < end) {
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
    bool redDrops = false;
    bool blueDrops = false;
};

int rolled(const std::string& grid, int cell, int step) {
    const auto blocks = [](char symbol) {
        return symbol == '#' || ((symbol == 'R' || symbol == 'B') && has("letters"));
    };
    while ((grid[cell] != 'O' || has("jumps")) && !blocks(grid[cell + step]))
        cell += step;
    return cell;
}

State tilted(const std::string& grid, const State& state, char letter, int step) {
    State next{rolled(grid, state.red, step), rolled(grid, state.blue, step), state.path + letter};
    next.redDrops = grid[next.red] == 'O';
    next.blueDrops = grid[next.blue] == 'O';
    if (next.red == next.blue && !next.redDrops && !has("overlap")) {
        const bool isRedBehind = (state.red - state.blue) * step < 0;
        (isRedBehind != has("swaps") ? next.red : next.blue) -= step;
    }
    return next;
}

/// Empty if there is none.
std::string solution(const std::string& grid, int columns) {
    std::deque<State> queue{{static_cast<int>(grid.find('R')), static_cast<int>(grid.find('B')), ""}};
    std::set<std::pair<int, int>> seen;
    const auto isNew = [&seen](const State& state) {
        if (has("apart"))
            return int{seen.emplace(state.red, 0).second} + int{seen.emplace(0, state.blue).second} > 0;
        return has("forgets") ||
               seen.emplace(has("blue-only") ? 0 : state.red, has("red-only") ? 0 : state.blue).second;
    };
    const std::size_t limit = has("no-limit") ? SIZE_MAX : has("eleven") ? 11 : has("nine") ? 9 : 10;
    while (!queue.empty()) {
        const State now = has("stack") ? queue.back() : queue.front();
        has("stack") ? queue.pop_back() : queue.pop_front();
        if (has("forgets"))
            spendAMicrosecond();
        if (!isNew(now) || now.path.size() == limit)
            continue;
        for (const auto& [letter, step] : {std::pair{'R', 1}, {'L', -1}, {'D', columns}, {'U', -columns}}) {
            const State next = tilted(grid, now, letter, step);
            if (next.redDrops && (!next.blueDrops || has("follows")))
                return next.path;
            if (!next.blueDrops)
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

    const std::string path =
        has("pessimist") || (has("shy") && grid.find("OR") != std::string::npos) ? "" : solution(grid, columns);
    spinIf((has("hangs-on-five-rows") && rows == 5) || (has("hangs-on-ten-tilts") && path.size() == 10));
    if (has("numbers"))
        std::cerr << grid.find('R') << ' ' << grid.find('B') << '\n';
    if (has("chatty"))
        std::cout << "rows: " << rows << '\n';
    const std::size_t length = path.size() == 3 && has("three-is-four") ? 4 : path.size();
    std::ofstream written(has("writes") ? "output.txt" : "");
    std::ostream& output = has("writes") ? written : std::cout;
    if (has("decimal"))
        output << (path.empty() ? "-1" : std::to_string(length)) << ".0\n";
    else if (!has("silent") && !(has("mute") && path.empty()))
        output << (path.empty() ? "-1" : std::to_string(length) + '\n' + path) << '\n';
}
