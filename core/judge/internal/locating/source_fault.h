// The line of a user's source at which a run goes wrong, read from what the run printed to standard error.
#pragma once

#include "judge/program.h"

namespace tiltbox {

struct SourceFault {
    enum class Kind : std::uint8_t {
        Crash,
        OutOfBounds,
        /// Every sample of the call stack was in one innermost loop.
        EndlessLoop,
        /// The samples were all over one outer loop.
        LongLoop,
    };

    Kind kind = Kind::Crash;
    /// From 1. It is 0 for a bad index whose line is not known.
    int line = 0;
    /// That line.
    QString code;
    /// In the words of the runtime, which are not translated: "IndexError: list index out of range".
    QString error;
    /// Whether it was seen on another input than the one that the report shows.
    bool isOnOtherInput = false;
};

/// From a traceback, or from the report of a sanitizer.
std::optional<SourceFault> crashIn(const Program& program, const QByteArray& errors);

/// From what a program of `DebugPrograms::sampled` has printed. A slow search can spend its time in one loop too, so
/// only the caller can say whether the run `mayBeEndless`.
std::optional<SourceFault> loopIn(const Program& program, const QByteArray& errors, bool mayBeEndless);

} // namespace tiltbox
