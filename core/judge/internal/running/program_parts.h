// What a `Program` holds.
#pragma once

#include "judge/internal/running/build.h"

namespace tiltbox {

struct Program::Parts {
    ScratchFolder scratch;
    Build build;
    std::optional<Language> language;
    /// Where a command was given, and what it names there.
    QDir usersFolder = QDir::current();
    QStringList namedEntries;
    /// For a built program.
    QString executable;
    std::optional<QStringList> inputFiles;
    /// The program that this is another build of, and whose files it needs.
    std::shared_ptr<const Parts> original;
};

} // namespace tiltbox
