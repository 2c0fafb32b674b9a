// This also defines the symbol functions of `board/cell.h`, which are facts of the puzzles.
#include "puzzle/internal/facts.h"

#include "boxes/internal/box_facts.h"
#include "marbles/internal/marble_facts.h"

#include <algorithm>
#include <bit>

namespace tiltbox {
namespace {

constexpr std::array kFactsInKindOrder{&marbles::kFacts, &boxes::kFacts};

} // namespace

const PuzzleFacts& factsOf(PuzzleKind kind) {
    return *kFactsInKindOrder[static_cast<std::size_t>(kind)];
}

std::string pathLettersOf(PuzzleKind kind) {
    const MoveLetters& letters = factsOf(kind).letters;
    return std::string(letters.plain).append(letters.pushing);
}

std::string_view symbolsOf(PuzzleKind kind) {
    static const auto inKindOrder = [] {
        std::array<std::string, kFactsInKindOrder.size()> all;
        for (std::size_t index = 0; index < all.size(); ++index)
            for (const Symbol& symbol : kFactsInKindOrder[index]->symbols)
                all[index] += symbol.letter;
        return all;
    }();
    return inKindOrder[static_cast<std::size_t>(kind)];
}

char symbolOf(Cell cell) {
    // A table, because writing a large file asks this for millions of cells.
    static constexpr auto kLetters = [] {
        std::array<char, 256> letters{};
        for (const PuzzleFacts* facts : kFactsInKindOrder)
            for (const Symbol& symbol : facts->symbols)
                letters[std::bit_cast<std::uint8_t>(symbol.cell)] = symbol.letter;
        return letters;
    }();
    return kLetters[std::bit_cast<std::uint8_t>(cell)];
}

std::optional<Cell> cellOf(PuzzleKind kind, char symbol) {
    const std::span<const Symbol> symbols = factsOf(kind).symbols;
    const auto found = std::ranges::find(symbols, symbol, &Symbol::letter);
    return found == symbols.end() ? std::nullopt : std::optional(found->cell);
}

std::vector<Piece> piecesOf(PuzzleKind kind, std::span<const int> counts) {
    const PuzzleFacts& facts = factsOf(kind);
    std::vector<Piece> pieces;
    for (const Piece piece : facts.pieces.subspan(1)) {
        const auto supply = std::ranges::find_if(
            facts.supplies, [piece](const Supply& each) { return each.piece == piece || each.partner == piece; });
        pieces.insert(pieces.end(), supply == facts.supplies.end() ? 1 : counts[supply - facts.supplies.begin()],
                      piece);
    }
    return pieces;
}

} // namespace tiltbox
