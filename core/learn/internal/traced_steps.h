// Somebody's own search, as far as the states that it has taken show it.
#pragma once

#include "board/state.h"

namespace tiltbox::learn {

/// A move that gives another state than the rules do, or none.
struct Slip {
    State from;
    Direction direction = Direction::Up;
    std::optional<State> to;
};

struct TracedSteps {
    /// In order, from the start.
    std::vector<State> taken;
    std::vector<Slip> slips;
    bool stepsByPushes = false;
};

} // namespace tiltbox::learn
