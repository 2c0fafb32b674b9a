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
    SourceFile source;
    /// The file that was built, which may be a copy under another name; and the command that did it.
    QString builtFile;
    QStringList buildCommand;

    /// Messages about the built file, as if they were about the user's own.
    QByteArray withOwnFileName(QByteArray messages) const;
};

/// Text in an encoding other than Unicode is nearly always comments, so it only needs to be harmless and becomes "?".
QString textOfSource(const QByteArray& source);

/// `path` is empty for pasted source. Throws `ProblemError` if a tool is missing, or the build fails or is cancelled.
Build buildSource(const QString& path, const QByteArray& source, Language language, ScratchFolder& scratch,
                  const BuildOptions& options);

/// `environment` is that of the build.
RunResult runCompiler(const QStringList& command, QProcessEnvironment environment, ScratchFolder& scratch,
                      const CancelCheck& cancelled);

} // namespace tiltbox
