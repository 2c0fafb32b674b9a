// One run of one process, from start to the end of its process group.
#pragma once

#include "judge/program.h"

#include <QDir>

namespace tiltbox {

struct RunCaps {
    double seconds;
    /// For the output, and for each file that the process writes.
    std::size_t bytes;
};

/// Throws `ProblemError` if the process cannot be started.
RunResult runProcess(const QStringList& command, const QDir& folder, const QByteArray& input, RunCaps caps,
                     const CancelCheck& cancelled);

} // namespace tiltbox
