// One run of one process, from its start to the end of its process group.
#pragma once

#include "judge/program.h"
#include "platform/internal/child_process.h"

#include <QDir>
#include <QTemporaryDir>

namespace tiltbox {

/// A folder for one program's files. It goes when the program does, or when Tiltbox is killed.
class ScratchFolder {
public:
    /// Throws `ProblemError` if it cannot be made.
    ScratchFolder();

    QDir dir() const { return m_folder.path(); }
    platform::CrashCleaner& cleaner() { return m_cleaner; }
    /// For one run. The one before it is removed.
    QDir makeEmptyFolder();

private:
    QTemporaryDir m_folder;
    platform::CrashCleaner m_cleaner;
    int m_emptyFolders = 0;
};

/// Messages with only the names of the files in this folder, and not their whole paths.
QByteArray withoutFolder(QByteArray messages, const QDir& folder);

/// It stands for the middle of an error output that was too long to keep.
inline constexpr const char* kCutMark = "\n[...]\n";

struct RunCaps {
    /// Of CPU time.
    double seconds;
    /// For the output, and for each file that the process writes.
    std::size_t outputBytes;
    /// For the memory and the stack; 0 for no limit.
    std::size_t memoryBytes = 0;
    /// How much of its error output is kept.
    std::size_t errorBytes = RunLimits().errorBytes;
};

/// `launch` gives the command, its folder and its environment. Throws `ProblemError` if it cannot be started.
RunResult runProcess(platform::Launch launch, ScratchFolder& scratch, const QByteArray& input, RunCaps caps,
                     const CancelCheck& cancelled);

} // namespace tiltbox
