#include "judge/judge.h"

#include "formats/formats.h"
#include "judge/internal/problem/right_answer.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QtGlobal>

#include <algorithm>

namespace tiltbox {
namespace {

constexpr Judge kMarbleEscape2{
    "13460", QT_TRANSLATE_NOOP("Judge", "Marble Escape 2"), PuzzleKind::Marbles, AnswerForm::Length, 3, 10, 10};
constexpr Judge kPushingBoxes{"6316",
                              QT_TRANSLATE_NOOP("Judge", "Pushing Boxes"),
                              PuzzleKind::Boxes,
                              AnswerForm::MazePath,
                              1,
                              20,
                              Limits().depth,
                              1,
                              128};

/// The same problem on another site.
constexpr Judge elsewhere(Judge judge, const char* id, const char* name) {
    judge.id = id;
    judge.name = name;
    return judge;
}

constexpr std::array kJudges{
    kMarbleEscape2,
    Judge{"13459", QT_TRANSLATE_NOOP("Judge", "Marble Escape"), PuzzleKind::Marbles, AnswerForm::YesOrNo, 3, 10, 10},
    Judge{"15644", QT_TRANSLATE_NOOP("Judge", "Marble Escape 3"), PuzzleKind::Marbles, AnswerForm::LengthAndPath, 3, 10,
          10},
    Judge{"15653", QT_TRANSLATE_NOOP("Judge", "Marble Escape 4"), PuzzleKind::Marbles, AnswerForm::Length, 3, 10},
    kPushingBoxes,
    elsewhere(kMarbleEscape2, "codetree-two-candies", QT_TRANSLATE_NOOP("Judge", "Two Candies")),
    elsewhere(kPushingBoxes, "uva-589", kPushingBoxes.name),
    elsewhere(kPushingBoxes, "poj-1475", kPushingBoxes.name),
    Judge{.id = "leetcode-1263",
          .name = QT_TRANSLATE_NOOP("Judge", "Move a Box"),
          .puzzle = PuzzleKind::Boxes,
          .form = AnswerForm::Length,
          .minSide = 1,
          .maxSide = 20,
          .input = InputForm::Array},
};

/// Whether the best solution known is all that the judge asks for, although the search has not proved it optimal.
bool isGoodEnough(const Judge& judge, const SearchResult& result) {
    if (judge.form == AnswerForm::YesOrNo)
        return result.hasSolution() && result.bestCost().depth <= judge.depthLimit;
    return !judge.printsPath() && result.isDepthProved();
}

Problem otherPuzzle(const Judge& judge) {
    return makeProblem(factsOf(judge.puzzle).wrongPuzzle, judge.id);
}

Problem notClassic(const Board& board) {
    const std::span<const Piece> pieces = puzzleOf(board).classicPieces();
    return makeProblem(factsOf(board).notClassic, board.count(pieces[0]), board.count(pieces[1]),
                       board.count(pieces[2]));
}

std::vector<Problem> wrongNumbersOfPieces(const Judge& judge, const Board& board) {
    if (judge.takesOnlyClassicBoards())
        return puzzleOf(board).isClassic(board) ? std::vector<Problem>() : std::vector{notClassic(board)};
    std::vector<Problem> problems;
    const std::span<const CountedPiece> countedPieces = factsOf(board).countedPieces;
    for (std::size_t index = 0; index < countedPieces.size(); ++index) {
        const auto [least, most] = judge.pieces[index];
        const int count = board.count(countedPieces[index].piece);
        if (!judge.pieces[index].contains(count))
            problems.push_back(makeProblem(countedPieces[index].outOfRange, count,
                                           std::to_string(least) + (most > least ? "–" + std::to_string(most) : "")));
    }
    return problems.empty() ? puzzleOf(board).lacks(board) : problems;
}

} // namespace

bool Judge::takesClassicBoards() const {
    return std::ranges::all_of(pieces, [](PieceRange range) { return range.contains(1); });
}

bool Judge::needsBorder() const {
    return factsOf(puzzle).hasBorder;
}

std::span<const Judge> allJudges() {
    return kJudges;
}

const Judge* findJudge(std::string_view id) {
    const auto judge = std::ranges::find(kJudges, id, &Judge::id);
    return judge == kJudges.end() ? nullptr : &*judge;
}

const Judge& usualJudge(PuzzleKind puzzle) {
    return *std::ranges::find(kJudges, puzzle, &Judge::puzzle);
}

std::optional<Problem> refusalOf(const Judge& judge, const Board& board) {
    if (board.kind() != judge.puzzle)
        return otherPuzzle(judge);
    const std::vector<Problem> missing = puzzleOf(board).lacks(board);
    return missing.empty() ? std::nullopt : std::optional(missing.front());
}

std::vector<Problem> violationsOf(const Judge& judge, const Board& board) {
    if (board.kind() != judge.puzzle)
        return {otherPuzzle(judge)};
    std::vector<Problem> violations;
    if (std::min(board.rows(), board.columns()) < judge.minSide ||
        std::max(board.rows(), board.columns()) > judge.maxSide)
        violations.push_back(
            makeProblem(ProblemCode::JudgeSize, board.rows(), board.columns(), judge.minSide, judge.maxSide));
    std::ranges::copy(wrongNumbersOfPieces(judge, board), std::back_inserter(violations));

    const std::vector<Position> cells = board.area().positions();
    const auto reportFirst = [&](ProblemCode code, auto breaksRule) {
        if (const auto cell = std::ranges::find_if(cells, breaksRule); cell != cells.end())
            violations.push_back({.code = code, .cell = *cell});
    };
    if (judge.needsBorder())
        reportFirst(ProblemCode::OpenBorder,
                    [&](Position at) { return board.area().isOnRim(at) && !board.at(at).isWall(); });
    reportFirst(ProblemCode::SharedCell,
                [&](Position at) { return board.at(at).has(Piece::Target) && board.at(at) != Cell(Piece::Target); });
    return violations;
}

QByteArray writeInput(const Judge& judge, std::span<const Board> boards) {
    if (boards.empty())
        return {};
    if (judge.input == InputForm::Array)
        return writeArrays(boards);
    QByteArray text = writeJudgeText(boards).chopped(std::ssize(factsOf(boards.back()).terminator));
    switch (judge.casesOfInput()) {
    case Cases::Count: return QByteArray::number(std::ssize(boards)) + '\n' + text;
    case Cases::Zeros: return text + "0 0\n";
    case Cases::One: break;
    }
    return text;
}

SearchResult solveFor(const Judge& judge, const Board& board, SearchOptions options) {
    options.limits.depth = judge.depthLimit;
    return solve(board, options);
}

bool countsAsSolved(const Judge& judge, const SearchResult& result) {
    return (result.isSolved() || isGoodEnough(judge, result)) && result.bestCost().depth <= judge.depthLimit;
}

std::optional<std::string> outputOf(const Judge& judge, const SearchResult& result, int number) {
    if (!result.isProved() && result.lowerBound <= judge.depthLimit && !isGoodEnough(judge, result))
        return std::nullopt;
    return outputOf(judge, rightAnswerIn(judge, result), number);
}

SearchResult settle(const Judge& judge, const Board& board, int number, const SearchOptions& options) {
    if (const std::optional<Problem> refusal = refusalOf(judge, board))
        throw ProblemError(refusal->onBoard(number));
    SearchResult result = solveFor(judge, board, options);
    if (!outputOf(judge, result))
        throw ProblemError(result.problem.value_or(makeProblem(ProblemCode::Stopped)).onBoard(number));
    return result;
}

std::string outputOf(const Judge& judge, std::span<const Board> boards, const SearchOptions& options) {
    std::string output;
    int number = 0;
    for (const Board& board : boards) {
        ++number;
        output += outputOf(judge, rightAnswerTo(judge, board, number, options), number);
    }
    return output;
}

} // namespace tiltbox
