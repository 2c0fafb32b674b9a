// One face for both puzzles. Playback, play-testing, the checker and picture export all replay through `step`.
#pragma once

#include "search/options.h"
#include "search/result.h"

#include <span>

namespace tiltbox {

class Puzzle {
public:
    virtual ~Puzzle() = default;

    virtual PuzzleKind kind() const = 0;
    /// Its name in files and JSON.
    virtual const char* id() const = 0;
    /// What can be painted, wall first.
    virtual std::span<const Piece> pieces() const = 0;
    /// The two pieces that move; the one that has to get somewhere comes first.
    virtual std::array<Piece, 2> movers() const = 0;
    /// The pieces of a classic board, one of each.
    std::span<const Piece> classicPieces() const { return pieces().subspan(1); }
    /// Whether a path has walks, which count in `Cost::moves` but not in `Cost::depth`.
    virtual bool hasWalks() const = 0;
    virtual Board blankBoard(int rows, int columns) const = 0;

    /// Empty if the board can be played.
    virtual std::vector<Problem> lacks(const Board& board) const = 0;
    bool isClassic(const Board& board) const;

    virtual bool isWon(const Board& board, const State& state) const = 0;
    virtual Step step(const Board& board, const State& state, Direction direction) const = 0;
    /// The moves that a click on a cell stands for in a play-test; none if it stands for nothing.
    virtual Path movesTowards(const Board& board, const State& state, Position cell) const = 0;

    Cost costOf(Move move) const { return {move.pushes || !hasWalks() ? 1 : 0, 1}; }
    Cost costOf(std::span<const Move> path) const;
    /// As the judges print it.
    virtual char letterOf(Move move) const = 0;
    std::string lettersOf(std::span<const Move> path) const;

    /// Per cell, or empty if the puzzle has none: floor where a piece is lost for good, and floor beyond the walls.
    virtual std::vector<bool> deadSquares(const Board& /*board*/) const { return {}; }
    virtual std::vector<bool> outside(const Board& /*board*/) const { return {}; }

    /// For a classic board: the start of the longest solution up to `maxDepth`, if the puzzle has a quick way to find
    /// it. `choice` picks one of equals.
    virtual std::optional<Start> farthestStart(const Board& /*board*/, int /*maxDepth*/,
                                               std::uint64_t /*choice*/) const {
        return std::nullopt;
    }

protected:
    friend SearchResult solve(const Board& board, const SearchOptions& options);
    virtual SearchResult search(const Board& board, const SearchOptions& options) const = 0;
};

std::span<const Puzzle* const> allPuzzles();
const Puzzle& puzzleOf(PuzzleKind kind);
inline const Puzzle& puzzleOf(const Board& board) {
    return puzzleOf(board.kind());
}

/// Solves any board. An unfinished one is `Status::Invalid`.
SearchResult solve(const Board& board, const SearchOptions& options = {});

} // namespace tiltbox
