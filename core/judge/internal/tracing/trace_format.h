// Works out which numbers of a line are the four coordinates, from the fact that the first state is the start.
#pragma once

#include "judge/internal/tracing/program_trace.h"

namespace tiltbox {

struct TraceFormat {
    /// A line of the trace has this text before its first number, and so many numbers.
    QString prefix;
    int numberCount = 0;
    /// The places among them of the first piece's row and column, and then of the second's.
    std::array<int, 4> places{};
    int origin = 0;

    bool operator==(const TraceFormat&) const = default;
};

/// Whether it has enough numbers that somebody may have meant it as a trace.
bool looksLikeATrace(const QByteArray& errors);

/// Every format in which the first line of its kind is the board's start.
std::vector<TraceFormat> formatsOf(const QByteArray& errors, const Board& board);

/// Other lines are passed over. Nothing if one of them begins like those of the trace, for it might belong to it.
std::optional<std::vector<TraceLine>> readTrace(const QByteArray& errors, const Board& board,
                                                const TraceFormat& format);

} // namespace tiltbox
