// A search with a mistake in it, set beside the right one.
#pragma once

#include "learn/internal/recorded_search.h"

namespace tiltbox::learn {

/// What a mistake does on one board.
enum class Effect : std::uint8_t {
    None,
    WrongAnswer,
    /// It needs many times the states, or more than can be kept.
    Slow,
    /// The right search has more states than can be kept, so its answer is not known.
    Unknown,
};

inline bool isHarmful(Effect effect) {
    return effect == Effect::WrongAnswer || effect == Effect::Slow;
}

/// A step at which the wrong search does something else than the right one.
struct Difference {
    int step = 0;
    /// The state that only the right search goes on with there, and the one that only the wrong search does.
    std::optional<State> dropped;
    std::optional<State> stray;
};

struct Comparison {
    Effect effect = Effect::None;
    /// The first step that differs. There is none if the two do the same throughout.
    std::optional<Difference> firstDifference;
    /// The step at which the wrong search drops a state of the right one's solution, if that spoils its answer.
    std::optional<Difference> loss;
};

/// Both have been run on one board.
Comparison compare(const RecordedSearch& right, const RecordedSearch& wrong);

} // namespace tiltbox::learn
