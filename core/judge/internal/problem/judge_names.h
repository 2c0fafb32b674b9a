// What people call a judge's problem, in the user's language.
#pragma once

#include "judge/judge.h"

#include <QString>

namespace tiltbox {

/// "13460", "UVa 589", or the name of a problem of the user's own.
QString shortNameOf(const Judge& judge);
/// "UVa 589 Pushing Boxes"
QString nameOf(const Judge& judge);

} // namespace tiltbox
