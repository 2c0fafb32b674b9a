// Moves and directions in the user's language, to be put into a sentence.
#pragma once

#include "learn/internal/method.h"

#include <QString>

namespace tiltbox {

enum class MoveKind : std::uint8_t { Tilt, Step, Push };

/// "to the right", "upwards or downwards"
QString directionsInWords(learn::DirectionSet directions);
/// "a tilt to the right"; and for all directions, "a tilt".
QString moveInWords(MoveKind kind, learn::DirectionSet directions);

} // namespace tiltbox
