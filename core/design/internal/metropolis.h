// The rule by which simulated annealing accepts a change for the worse.
#pragma once

#include "board/random.h"

#include <bit>

namespace tiltbox {

/// By how much the energy may rise in this step. Each further `temperature` is half as likely, for so is each further
/// leading zero of a random number. Whole numbers keep a seed's result the same on every computer.
inline int allowedRise(Random& random, int temperature) {
    return temperature * std::countl_zero(random.next());
}

} // namespace tiltbox
