#pragma once

#include "board/transform.h"
#include "marbles/farthest_start.h"
#include "marbles/marble_rules.h"
#include "marbles/marble_solver.h"
#include "puzzle/puzzle.h"

#include <algorithm>
#include <cstdlib>

namespace tiltbox {

class MarblePuzzle final : public Puzzle {
public:
    PuzzleKind kind() const override { return PuzzleKind::Marbles; }
    const char* id() const override { return "marbles"; }
    std::span<const Piece> pieces() const override { return kPieces; }
    std::array<Piece, 2> movers() const override { return {Piece::Red, Piece::Blue}; }
    bool hasWalks() const override { return false; }

    Board blankBoard(int rows, int columns) const override {
        const bool hasRoomForBorder = rows >= 3 && columns >= 3;
        return hasRoomForBorder ? bordered(Board(kind(), rows - 2, columns - 2)) : Board(kind(), rows, columns);
    }

    std::vector<Problem> lacks(const Board& board) const override { return marbles::lacks(board); }

    bool isWon(const Board& board, const State& state) const override {
        return std::ranges::count(state, Piece::Red, &Token::piece) == 0 &&
               std::ssize(state) == board.count(Piece::Blue);
    }

    Step step(const Board& board, const State& state, Direction direction) const override {
        return marbles::tilt(board, state, direction);
    }

    /// A tilt towards the side of the first red that the cell is on.
    Path movesTowards(const Board& /*board*/, const State& state, Position cell) const override {
        if (state.empty() || state.front().at == cell)
            return {};
        const Position offset = cell - state.front().at;
        if (std::abs(offset.row) > std::abs(offset.column))
            return {{offset.row < 0 ? Direction::Up : Direction::Down}};
        return {{offset.column < 0 ? Direction::Left : Direction::Right}};
    }

    char letterOf(Move move) const override { return "UDLR"[indexOf(move.direction)]; }

    std::optional<Start> farthestStart(const Board& board, int maxDepth, std::uint64_t choice) const override {
        return marbles::farthestStart(board, maxDepth, choice);
    }

private:
    static constexpr std::array kPieces{Piece::Wall, Piece::Red, Piece::Blue, Piece::Hole};

    SearchResult search(const Board& board, const SearchOptions& options) const override {
        return marbles::solve(board, options);
    }
};

} // namespace tiltbox
