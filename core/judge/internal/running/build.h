// Turns source into a command that runs it, in the way that a judge would.
#pragma once

#include "judge/internal/running/process_runner.h"

namespace tiltbox {

struct Build {
    /// It may still hold {heap}.
    QStringList command;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// The compiler's warnings.
    QString log;
    /// What a judge would refuse.
    std::vector<Problem> objections;
};

/// Text in an encoding other than Unicode is nearly always comments, so it only needs to be harmless and becomes "?".
QString textOfSource(const QByteArray& source);

/// `path` is empty for pasted source. Throws `ProblemError` if a tool is missing, or the build fails or is cancelled.
Build buildSource(const QString& path, const QByteArray& source, Language language, ScratchFolder& scratch,
                  const BuildOptions& options);

} // namespace tiltbox
