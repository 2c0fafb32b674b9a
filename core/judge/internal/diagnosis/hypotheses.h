// What might explain a wrong program: one or two known mistakes, and the many ways in which people write them.
#pragma once

#include "judge/internal/problem/parsed_answer.h"
#include "learn/internal/course.h"
#include "learn/internal/imitator.h"

namespace tiltbox {

using Mistakes = std::vector<const learn::Mistake*>;

/// One way to write a program with some mistakes.
struct Variant {
    learn::Method method;
    learn::CodingChoices choices;
    /// A limit that is looked at too late lets an extra tilt through on some boards only.
    bool sometimesKeepsTheLimit = false;
    /// Whether it says nothing of the walks, and so explains any path with the right pushes.
    bool ignoresWalks = false;

    ParsedAnswer answer(const Judge& judge, learn::Imitator& board) const;
    /// Whether such a program could have given that answer.
    bool explains(const Judge& judge, learn::Imitator& board, const ParsedAnswer& given) const;
};

struct Hypothesis {
    Mistakes mistakes;
    std::vector<Variant> variants;
    /// Whether the variants stand for the ways of breaking ties, of which a program may take another on every board.
    bool variesByBoard = false;
};

Hypothesis hypothesisOf(const Judge& judge, const Mistakes& mistakes);
/// Enough of them to choose boards by: every order of the directions, and some of the other coding choices.
std::vector<Variant> sampleOfVariants(const Hypothesis& hypothesis);
/// Every mistake of the course that can change this judge's answers on a classic board; and every two of them that can
/// be made together.
std::vector<Hypothesis> singleHypotheses(const Judge& judge);
std::vector<Hypothesis> pairedHypotheses(const Judge& judge);

/// What a wrong program is measured against: those, the mistakes of no course, and each on some directions alone.
struct Suspects {
    explicit Suspects(const Judge& judge);

    std::vector<Hypothesis> singles;
    std::vector<Hypothesis> pairs;
};

} // namespace tiltbox
