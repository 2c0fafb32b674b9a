// The judges: what each takes and what it prints. Several come with Tiltbox, and a problem file makes another.
#pragma once

#include "board/board.h"
#include "search/options.h"
#include "search/result.h"

#include <QByteArray>

#include <array>
#include <span>
#include <string_view>

namespace tiltbox {

enum class AnswerForm : std::uint8_t {
    Length,        ///< The fewest tilts or pushes, or -1.
    YesOrNo,       ///< 1 or 0.
    LengthAndPath, ///< As `Length`, then any optimal path.
    MazePath,      ///< "Maze #k", then any optimal path or "Impossible.".
};

/// How many boards an input has, and how a program knows.
enum class Cases : std::uint8_t {
    One,
    Count, ///< The first line has their number.
    Zeros, ///< The line "0 0" follows the last.
};

/// How a board is written in an input.
enum class InputForm : std::uint8_t {
    Rows,  ///< Its size, and then a line for each row.
    Array, ///< `[["S","."],["B","T"]]`. The program is a class for LeetCode, to which Tiltbox adds the `main`.
};

struct PieceRange {
    int least = 1;
    int most = 1;

    bool contains(int count) const { return least <= count && count <= most; }
    bool operator==(const PieceRange&) const = default;
};

struct Judge {
    const char* id;
    /// Those of `allJudges` are in English, and marked for translation.
    const char* name;
    PuzzleKind puzzle;
    AnswerForm form;
    int minSide;
    int maxSide;
    /// A longer solution counts as none.
    int depthLimit = Limits().depth;
    /// For one run of a program in C or C++.
    double seconds = 2;
    int mebibytes = 512;
    /// If it is not given, it is `Zeros` for `MazePath` and `One` for the other forms.
    std::optional<Cases> cases = std::nullopt;
    /// How many red marbles, blue marbles and holes a board may have. For boxes only the first counts.
    std::array<PieceRange, 3> pieces{};
    InputForm input = InputForm::Rows;

    Cases casesOfInput() const { return cases.value_or(form == AnswerForm::MazePath ? Cases::Zeros : Cases::One); }
    bool takesManyBoards() const { return casesOfInput() != Cases::One; }
    bool hasLimit() const { return depthLimit != Limits().depth; }
    /// Whether it takes boards with one of each piece, and whether it takes no others.
    bool takesClassicBoards() const;
    bool takesOnlyClassicBoards() const { return pieces == std::array<PieceRange, 3>{}; }
    bool needsBorder() const;
    bool printsPath() const { return form == AnswerForm::LengthAndPath || form == AnswerForm::MazePath; }
};

/// The first judge of each puzzle is its usual one.
std::span<const Judge> allJudges();
const Judge* findJudge(std::string_view id);
const Judge& usualJudge(PuzzleKind puzzle);

/// Why the judge can have no answer for this board: it is of the other puzzle, or unfinished.
std::optional<Problem> refusalOf(const Judge& judge, const Board& board);
/// Every constraint of the judge's input that the board breaks.
std::vector<Problem> violationsOf(const Judge& judge, const Board& board);

/// The boards as one input, with their number or the closing line if the judge wants that.
QByteArray writeInput(const Judge& judge, std::span<const Board> boards);

/// Searches only as deep as the judge's answer needs.
SearchResult solveFor(const Judge& judge, const Board& board, SearchOptions options = {});
/// Whether the judge counts the board as won, by a solution that is good enough for what it prints.
bool countsAsSolved(const Judge& judge, const SearchResult& result);
/// What the judge prints for board `number` of an input; nothing if the result does not settle that.
std::optional<std::string> outputOf(const Judge& judge, const SearchResult& result, int number = 1);
/// The whole output for an input. Throws `ProblemError` if a board has no answer within the limits.
std::string outputOf(const Judge& judge, std::span<const Board> boards, const SearchOptions& options = {});
/// As `solveFor`, but throws `ProblemError` unless the result settles the judge's output.
SearchResult settle(const Judge& judge, const Board& board, int number, const SearchOptions& options = {});

} // namespace tiltbox
