// Checks standard input against every constraint of the problem, white space included.
// It exits with 42 if the input is valid, and with 43 and a message if it is not.
#include "standalone/input.h"

#include <cstdlib>
#include <iostream>

using namespace standalone;

namespace {

int lineNumber = 0;

void require(bool holds, const std::string& constraint) {
    if (holds)
        return;
    std::cerr << "line " << lineNumber << ": expected " << constraint << '\n';
    std::exit(43);
}

std::string readLine() {
    ++lineNumber;
    std::string line;
    std::getline(std::cin, line);
    require(std::cin.good(), "a line that ends with a newline");
    return line;
}

/// With no sign, no space and no leading zero.
int numberIn(const std::string& text, int least, int most) {
    const long number = std::strtol(text.c_str(), nullptr, 10);
    require(text == std::to_string(number) && number >= least && number <= most,
            "a plain number from " + std::to_string(least) + " to " + std::to_string(most));
    return static_cast<int>(number);
}

void checkPieces(const Grid& grid) {
    for (std::size_t index = 0; index < Rules::kCountedSymbols.size(); ++index) {
        const char symbol = Rules::kCountedSymbols[index];
        const auto [least, most] = kPieces[index];
        const auto count = static_cast<int>(grid.find(symbol).size());
        require(count >= least && count <= most,
                "a board with " + std::to_string(least) + " to " + std::to_string(most) + " of " + symbol);
    }
    require(Rules::isWellFormed(grid), Rules::kWellFormed);
}

void readGrid(const std::string& sizes) {
    const std::size_t space = sizes.find(' ');
    require(space != std::string::npos, "the rows and the columns");
    Grid grid;
    grid.rows = numberIn(sizes.substr(0, space), kLeastSide, kMostSide);
    grid.columns = numberIn(sizes.substr(space + 1), kLeastSide, kMostSide);
    for (int row = 0; row < grid.rows; ++row) {
        const std::string symbols = readLine();
        require(static_cast<int>(symbols.size()) == grid.columns &&
                    symbols.find_first_not_of(Rules::kSymbols) == std::string::npos,
                std::to_string(grid.columns) + " of the symbols " + std::string(Rules::kSymbols));
        grid.cells += symbols;
    }
    checkPieces(grid);
}

void readArray(const std::string& line) {
    const Grid grid = gridOfArray(line);
    numberIn(std::to_string(grid.rows), kLeastSide, kMostSide);
    numberIn(std::to_string(grid.columns), kLeastSide, kMostSide);
    std::string array = "[";
    for (std::size_t cell = 0; cell < grid.cells.size(); ++cell)
        array += std::string(cell == 0 ? "[" : cell % grid.columns == 0 ? "],[" : ",") + '"' + grid.cells[cell] + '"';
    require(line == array + "]]" && static_cast<int>(grid.cells.size()) == grid.rows * grid.columns,
            "an array of rows of one length, with no spaces");
    checkPieces(grid);
}

} // namespace

int main() {
    if (kIsArray) {
        readArray(readLine());
    } else if (kCases == Cases::Zeros) {
        int count = 0;
        for (std::string line = readLine(); count == 0 || line != "0 0"; line = readLine()) {
            require(++count <= kMostBoards, "the line 0 0");
            readGrid(line);
        }
    } else {
        for (int left = kCases == Cases::Count ? numberIn(readLine(), 1, kMostBoards) : 1; left > 0; --left)
            readGrid(readLine());
    }
    ++lineNumber;
    require(std::cin.peek() == std::char_traits<char>::eof(), "the end of the input");
    return 42;
}
