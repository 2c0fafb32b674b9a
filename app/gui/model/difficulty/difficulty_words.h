// A board's rating and profile, in the user's language.
#pragma once

#include "design/internal/difficulty/profile.h"

namespace tiltbox::gui {

/// "medium (4.7)"
QString ratingInWords(Rating rating);
/// A short line for each thing that is known.
QString profileInWords(const BoardProfile& profile, const PlayedPath& solution);

} // namespace tiltbox::gui
