// What each algorithm does, and why two searches of one board differ. Coordinates count from `origin`.
#pragma once

#include "gui/model/search/lesson_run.h"

namespace tiltbox::gui {

/// Which state it takes next, and what it finds; or what its mistake is.
QString searchInWords(SearchChoice choice, const Board& board);

/// Of two searches. Line by line beside a wrong copy, where that goes wrong and whether it matters. Otherwise one
/// sentence on why their answers or their counts differ; state by state, that is empty until both have ended.
QString conclusionAt(const LessonRun& run, Pace pace, int position, int origin);

} // namespace tiltbox::gui
