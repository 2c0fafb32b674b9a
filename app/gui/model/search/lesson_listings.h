// The two lists of a lesson line by line: its pseudocode and its queue.
#pragma once

#include "gui/model/search/lesson_run.h"
#include "gui/render/pane.h"

namespace tiltbox::gui {

/// With the line of this step marked. A mistake's line goes under the right one, and other searches one under the
/// other.
std::vector<ListedLine> pseudocodeAt(const LessonRun& run, int position);

/// Front first, and at most `maxRows`. Beside its wrong copy, the entries that differ are marked and kept among them.
QueueListing queueAt(const LessonRun& run, int side, int position, int origin, std::size_t maxRows);

} // namespace tiltbox::gui
