// The problem's constants.
#pragma once

#include "standalone/marbles.h"

#include <array>
#include <climits>
#include <utility>

namespace standalone {

enum class Cases { One, Count, Zeros };
enum class Output { Length, YesOrNo, LengthAndPath, MazePath };

using Rules = Marbles;
constexpr int kLeastSide = 3;
constexpr int kMostSide = 10;
/// The least and the most of each of `Rules::kCountedSymbols`.
constexpr std::array<std::pair<int, int>, 3> kPieces = {{{1, 1}, {1, 1}, {1, 1}}};
/// A solution with more tilts or pushes counts as none.
constexpr int kLimit = 10;
constexpr Cases kCases = Cases::One;
constexpr int kMostBoards = 100000;
/// Whether the one board is written as [["S","B","T"]].
constexpr bool kIsArray = false;
constexpr Output kOutput = Output::LengthAndPath;

} // namespace standalone
