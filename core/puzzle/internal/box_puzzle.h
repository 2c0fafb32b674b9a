#pragma once

#include "boxes/box_rules.h"
#include "boxes/box_solver.h"
#include "puzzle/puzzle.h"

namespace tiltbox {

class BoxPuzzle final : public Puzzle {
public:
    PuzzleKind kind() const override { return PuzzleKind::Boxes; }
    const char* id() const override { return "boxes"; }
    std::span<const Piece> pieces() const override { return kPieces; }
    std::array<Piece, 2> movers() const override { return {Piece::Box, Piece::Player}; }
    bool hasWalks() const override { return true; }
    Board blankBoard(int rows, int columns) const override { return {kind(), rows, columns}; }

    std::vector<Problem> lacks(const Board& board) const override { return boxes::lacks(board); }
    bool isWon(const Board& board, const State& state) const override { return boxes::isWon(board, state); }

    Step step(const Board& board, const State& state, Direction direction) const override {
        return boxes::step(board, state, direction);
    }

    /// A step or push onto a neighbouring cell, or a walk to a farther one.
    Path movesTowards(const Board& board, const State& state, Position cell) const override {
        for (const Direction direction : kDirections)
            if (const Step next = step(board, state, direction);
                !next.motions.empty() && next.motions.front().to == cell)
                return {next.move};
        return boxes::walk(board, state, cell).value_or(Path());
    }

    char letterOf(Move move) const override { return (move.pushes ? "NSWE" : "nswe")[indexOf(move.direction)]; }
    std::vector<bool> deadSquares(const Board& board) const override { return boxes::deadSquares(board); }
    std::vector<bool> outside(const Board& board) const override { return boxes::outside(board); }

private:
    static constexpr std::array kPieces{Piece::Wall, Piece::Player, Piece::Box, Piece::Target};

    SearchResult search(const Board& board, const SearchOptions& options) const override {
        return boxes::solve(board, options);
    }
};

} // namespace tiltbox
