// Reading and writing boards. Everything here throws `ProblemError` rather than give a partial result.
#pragma once

#include "formats/collection.h"

#include <QByteArray>

#include <span>

namespace tiltbox {

inline constexpr qsizetype kMaxFileBytes = qsizetype{64} << 20;
inline constexpr int kMaxBoards = 100'000;

enum class Format : std::uint8_t { Judge, Tiltbox, Sokoban, Slc };

struct Reading {
    Collection collection;
    Format format = Format::Judge;
    std::vector<Problem> warnings;
};

/// The content decides the format. `likelyPuzzle` settles judge text whose symbols fit both puzzles.
Reading readBoards(const QByteArray& bytes, std::optional<PuzzleKind> likelyPuzzle = std::nullopt);

/// Strict judge text, with `0 0` after box boards.
QByteArray writeJudgeText(std::span<const Board> boards);
QByteArray writeJudgeText(const Collection& collection);
/// A line for each board, as LeetCode writes it: `[["S","."],["B","T"]]`.
QByteArray writeArrays(std::span<const Board> boards);
QByteArray writeDocument(const Collection& collection);
/// Box boards only.
QByteArray writeSokobanText(const Collection& collection);

} // namespace tiltbox
