// Accepts any optimal path. It plays the team's paths and the jury's, and compares what they cost.
// Usage: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
// It exits with 42 to accept and with 43 to reject. Any other code means that the jury's files are at fault.
#include "standalone/input.h"

#include <cctype>
#include <fstream>
#include <iostream>
#include <optional>
#include <stdexcept>

using namespace standalone;

namespace {

constexpr int kAccepted = 42;
constexpr int kRejected = 43;
constexpr int kJuryIsWrong = 1;

/// The tilts or pushes, and then the moves.
using Cost = std::pair<int, int>;
constexpr Cost kNoSolution{INT_MAX, INT_MAX};

void require(bool holds, const std::string& fault) {
    if (!holds)
        throw std::runtime_error(fault);
}

std::string readWord(std::istream& output) {
    std::string word;
    require(static_cast<bool>(output >> word), "the output ends too soon");
    return word;
}

Cost costOfPath(const Grid& grid, const std::string& path) {
    State state = Rules::start(grid);
    Cost cost{0, 0};
    for (const char letter : path) {
        const std::size_t index = Rules::kLetters.find(letter);
        std::optional<Step> step;
        if (index != std::string::npos && !Rules::isWon(grid, state))
            step = Rules::step(grid, state, static_cast<int>(index % kDirectionCount));
        if (!step || step->letter != letter)
            throw std::runtime_error("move " + std::to_string(cost.second + 1) + " breaks the rules");
        state = step->state;
        cost = {cost.first + (step->counts ? 1 : 0), cost.second + 1};
    }
    require(Rules::isWon(grid, state), "the path ends before the board is won");
    require(cost.first <= kLimit, "the path is longer than the limit");
    return cost;
}

/// Passes over white space, and counts the ends of lines in it.
int skipLines(std::istream& output) {
    int count = 0;
    while (std::isspace(output.peek()) != 0)
        count += output.get() == '\n' ? 1 : 0;
    return count;
}

Cost readAnswer(std::istream& output, const Grid& grid, std::size_t number) {
    if (kOutput == Output::MazePath) {
        const std::string label = "#" + std::to_string(number);
        require(skipLines(output) == 2 || number == 1, "expected one empty line before Maze " + label);
        require(readWord(output) == "Maze" && skipLines(output) == 0 && readWord(output) == label,
                "expected Maze " + label);
        require(skipLines(output) == 1, "expected the answer on the next line");
        const std::string path = readWord(output);
        return path == "Impossible." ? kNoSolution : costOfPath(grid, path);
    }
    const std::string length = readWord(output);
    if (length == "-1")
        return kNoSolution;
    const Cost cost = costOfPath(grid, readWord(output));
    require(length == std::to_string(cost.first), "the number is not the length of the path");
    return cost;
}

/// Gives the exit code, and says why.
int judge(const std::vector<Grid>& grids, std::istream& jury, std::istream& team, std::ostream& feedback) {
    for (std::size_t number = 1; number <= grids.size(); ++number) {
        int blame = kJuryIsWrong;
        try {
            const Cost best = readAnswer(jury, grids[number - 1], number);
            blame = kRejected;
            const Cost given = readAnswer(team, grids[number - 1], number);
            require(given <= best, given == kNoSolution ? "there is a solution" : "the path is not optimal");
            blame = kJuryIsWrong;
            require(given == best, "the team has a better solution");
        } catch (const std::runtime_error& fault) {
            feedback << (blame == kJuryIsWrong ? "the jury's answer to board " : "board ") << number << ": "
                     << fault.what() << '\n';
            return blame;
        }
    }
    if (std::string extra; team >> extra) {
        feedback << "the output goes on after the last answer\n";
        return kRejected;
    }
    return kAccepted;
}

} // namespace

int main(int argc, char** argv) {
    std::ifstream input(argc > 2 ? argv[1] : "");
    std::ifstream jury(argc > 2 ? argv[2] : "");
    const std::vector<Grid> grids = readGrids(input);
    if (grids.empty() || !jury) {
        std::cerr << "Usage: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT\n";
        return kJuryIsWrong;
    }
    std::ofstream feedback(std::string(argc > 3 ? argv[3] : ".") + "/judgemessage.txt");
    return judge(grids, jury, std::cin, feedback);
}
