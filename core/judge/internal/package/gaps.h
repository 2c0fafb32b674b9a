// What a set of tests leaves untested.
#pragma once

#include "judge/traps.h"

namespace tiltbox {

/// The known mistakes that pass, the limits that no test reaches, and the tests that may be too hard for the package's
/// own solution.
std::vector<Problem> gapsIn(const Judge& judge, std::span<const TrapInput> inputs);

} // namespace tiltbox
