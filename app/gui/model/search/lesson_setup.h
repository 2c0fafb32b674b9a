// What a lesson is asked to run: a board, and one search or two.
#pragma once

#include "judge/judge.h"
#include "learn/internal/course.h"

namespace tiltbox::gui {

/// A named algorithm, or the board's usual one with a mistake in it.
struct SearchChoice {
    const learn::Algorithm* algorithm = nullptr;
    const learn::Mistake* mistake = nullptr;

    bool operator==(const SearchChoice&) const = default;
    QString id() const { return mistake ? mistake->id : algorithm->id; }
    QString name() const { return learn::inUsersLanguage(mistake ? mistake->name : algorithm->name); }
};

/// The board's algorithms with the usual one first, and then the mistakes that change a search.
std::vector<SearchChoice> searchChoicesFor(const Board& board);
SearchChoice usualSearchFor(const Board& board);
std::optional<SearchChoice> findSearchChoice(const Board& board, const QString& id);
/// A mistake needs one of each piece.
bool canShowMistakes(const Board& board);

struct LessonSetup {
    Board board;
    std::vector<SearchChoice> searches;
    /// The order in which the directions are tried, and those on which a mistake about the rules is made.
    std::array<Direction, 4> directions = kDirections;
    learn::DirectionSet misreadOn = learn::kAllDirections;
    /// If there is one, the second search is that of a user's program.
    std::shared_ptr<const learn::TracedSteps> trace;

    /// An ID that the board has no search of stands for the usual search first, and for none second.
    static LessonSetup ofIds(const Board& board, const QString& first, const QString& second);
    /// Each beside the usual search.
    static LessonSetup ofMistake(const Board& board, const learn::Mistake& mistake);
    static LessonSetup ofTrace(const Board& board, learn::TracedSteps trace);

    bool has(const learn::Algorithm& algorithm) const {
        return std::ranges::count(searches, &algorithm, &SearchChoice::algorithm) > 0;
    }
    /// That of the last search which has one, or null.
    const learn::Mistake* mistake() const;
    /// Whether it is a puzzle's usual search alone, which has views of its own that go by depth.
    bool isUsual() const;
    /// Whether the first search is the usual one, and the second is a wrong copy of it.
    bool isRightBesideWrong() const;
    /// A limit on depth, where a mistake is about one, is this judge's or else the usual judge's.
    learn::Method methodOf(SearchChoice choice, const Judge& judge) const;
};

} // namespace tiltbox::gui
