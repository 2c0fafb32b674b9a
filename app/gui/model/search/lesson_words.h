// What a recorded search does, in sentences. Coordinates count from `origin`.
#pragma once

#include "learn/internal/course.h"

#include <QString>

namespace tiltbox::gui {

QString stepInWords(const learn::RecordedSearch& search, int step, int origin);
/// For a search that has ended while the other goes on.
QString endInWords(const learn::RecordedSearch& search);
/// Its state and its cost; for A*, its g, h and f.
QString entryInWords(const learn::RecordedSearch& search, int entry, int origin);
/// What the program would answer: "5 tilts", "no solution".
QString answerInWords(const learn::RecordedSearch& search);
/// "12 states taken"
QString takenInWords(std::size_t count);
/// Where every move costs the same, the cheapest state is the oldest.
learn::QueueOrder evidentOrderOf(const learn::RecordedSearch& search);
/// "queue", "stack", "deque" or "heap"
QString queueNameOf(const learn::RecordedSearch& search);
/// What the g and the h of A* are on this board.
QString heuristicInWords(const Board& board);
/// What one state of this board is.
QString stateMeaningOf(const Board& board);

} // namespace tiltbox::gui
