// What there is to say of somebody's own path.
#pragma once

#include "design/internal/path_comparison.h"
#include "gui/base/theme.h"
#include "gui/model/answers/answer.h"

namespace tiltbox::gui {

/// A line for where it gives the optimum away, one for how it ends, and one for how it compares. `answer` may be null.
std::pair<QString, Tone> pathInWords(const PlayedPath& played, const PathComparison& comparison, const Answer* answer,
                                     bool isSearching);

} // namespace tiltbox::gui
