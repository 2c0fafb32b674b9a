#include "judge/internal/boards/board_maker.h"

#include "design/internal/annealer.h"
#include "design/random_board.h"
#include "judge/internal/boards/plain_search_cost.h"
#include "puzzle/puzzle.h"

#include <cmath>

namespace tiltbox {
namespace {

/// For `Limits::work`, so that a seed gives the same boards on every computer.
constexpr std::uint64_t kWorkForAStep = 130'000;
constexpr std::uint64_t kWorkForABoard = 3'300'000;

/// If they would take more than half of the cells, there are fewer, as far as the judge allows.
std::vector<Piece> piecesFor(const Judge& judge, PieceCounts pieceCounts, int cells, Random& random) {
    std::vector<int> counts =
        pieceCounts == PieceCounts::Plain ? plainCountsOf(judge) : countsOf(judge, [&](PieceRange range) {
            const int most = std::clamp(cells / 2, range.least, range.most);
            return pieceCounts == PieceCounts::Any    ? random.between(range.least, most)
                   : pieceCounts == PieceCounts::Most ? most
                                                      : range.least;
        });
    for (bool canSpare = pieceCounts != PieceCounts::Plain;
         canSpare && 2 * std::ssize(piecesOf(judge.puzzle, counts)) > cells;) {
        canSpare = false;
        for (std::size_t index = 0; index < counts.size(); ++index)
            if (counts[index] > judge.pieces[index].least) {
                --counts[index];
                canSpare = true;
            }
    }
    return piecesOf(judge.puzzle, counts);
}

Board walledIn(const Board& room, int rows, int columns, Position topLeft) {
    Board board(room.kind(), rows, columns);
    for (const Position at : board.area().positions())
        board.set(at, room.at(at - topLeft));
    return board;
}

Board annealedToLength(int length, const Board& start, Random& random, const CancelCheck& cancelled) {
    // Short solutions turn up soon, and long ones need a search that is longer and hotter.
    constexpr int kLongestShort = 40;
    constexpr int kMaxSteps = 60'000;
    const bool isClassic = puzzleOf(start).isClassic(start);
    const int steps = length <= kLongestShort ? 60 * length : std::min(kMaxSteps, 8 * length * length);
    const int temperature = Annealer::kUnit * std::clamp(length, 25, 100) / 50;
    SearchOptions options{.cancelled = cancelled};
    if (!isClassic)
        options.limits = {.depth = 2 * length + 10, .work = kWorkForAStep};
    Annealer annealer(start, {freeAreaOf(start.kind(), start.rows(), start.columns()), length}, Random(random.next()),
                      options);
    for (int step = 0; step < steps && annealer.design().cost.value_or(Cost()).depth != length; ++step) {
        if (isCancelled(cancelled))
            break;
        annealer.step(temperature);
    }
    return annealer.design().board;
}

/// Bringing a board to a length solves it hundreds of times, so that needs a small room.
int largestRoomFor(const Judge& judge, const BoardSpec& spec, bool isClassic) {
    const int border = judge.needsBorder() ? 2 : 0;
    const int forThePieces = border + static_cast<int>(std::ceil(std::sqrt(3 * fewestPiecesOf(judge).size())));
    const int forTheSearch = spec.length == 0 ? kMaxSide : isClassic ? 20 : 2 * border + 6;
    return std::max(forThePieces, std::min(spec.roomSide, forTheSearch));
}

} // namespace

Board filledOut(const Judge& judge, const Board& board) {
    const int least = std::min(judge.minSide, kMaxSide);
    return walledIn(board, std::max(board.rows(), least), std::max(board.columns(), least), {0, 0});
}

std::optional<Board> randomBoardFor(const Judge& judge, const BoardSpec& spec, Random& random,
                                    const CancelCheck& cancelled) {
    const bool isClassic =
        judge.takesOnlyClassicBoards() || (spec.pieceCounts == PieceCounts::Plain && judge.takesClassicBoards());
    const int side = largestRoomFor(judge, spec, isClassic);
    const int rows = std::min(spec.rows, side);
    const int columns = std::min(spec.columns, side);
    const int border = judge.needsBorder() ? 2 : 0;
    const int cells = std::max(0, rows - border) * std::max(0, columns - border);
    const std::vector<Piece> pieces =
        piecesFor(judge, isClassic ? PieceCounts::Plain : spec.pieceCounts, cells, random);
    if (std::ssize(pieces) > cells)
        return std::nullopt;

    Board room = randomBoard(random, judge.puzzle, rows, columns, random.between(0, spec.maxWallPercent), pieces);
    // Chance alone seldom gives several boxes a solution.
    if (const auto makeSolvable = factsOf(room).makeSolvable; makeSolvable && !isClassic && random.percent(80))
        makeSolvable(room, random);
    if (spec.length > 0)
        room = annealedToLength(spec.length, room, random, cancelled);
    // In the far corner, where a program whose arrays are too small will miss it.
    const int allRows = std::max(spec.rows, judge.minSide);
    const int allColumns = std::max(spec.columns, judge.minSide);
    if (!hasRoom(judge, allRows, allColumns))
        return std::nullopt;
    Board board = walledIn(room, allRows, allColumns, {allRows - rows, allColumns - columns});
    return violationsOf(judge, board).empty() ? std::optional(std::move(board)) : std::nullopt;
}

std::optional<MadeBoard> tryToMakeBoard(const Judge& judge, const BoardSpec& spec, Random& random,
                                        const CancelCheck& cancelled) {
    const std::optional<Board> board = randomBoardFor(judge, spec, random, cancelled);
    if (!board)
        return std::nullopt;
    MadeBoard made{*board, solve(*board, {{.work = kWorkForABoard}, cancelled})};
    return made.result.isProved() ? std::optional(std::move(made)) : std::nullopt;
}

std::optional<Board> boardOfLength(const Judge& judge, BoardSpec spec, Random& random) {
    constexpr int kMaxTries = 30;
    for (int tries = 1; tries <= kMaxTries; ++tries) {
        std::optional<MadeBoard> made = tryToMakeBoard(judge, spec, random);
        if (made && spec.length == 0 && made->result.isSolved() && tries < kMaxTries)
            continue;
        if (made && isEasyForPlainSearch(judge, made->board))
            return std::move(made->board);
        spec.roomSide = std::min(spec.roomSide, std::max(spec.rows, spec.columns)) * 3 / 4;
    }
    return std::nullopt;
}

} // namespace tiltbox
