// Finds each student's program in a class's folder.
#pragma once

#include "judge/program.h"

#include <filesystem>

namespace tiltbox {

struct Submission {
    /// Its path inside the class's folder. Bytes that are not UTF-8 are written as %B1.
    QString name;
    /// A source file, or a folder that holds one. It is no `QString`, which cannot hold such bytes.
    std::filesystem::path path;
};

struct ClassFolder {
    /// Each source file and each folder, by name.
    std::vector<Submission> submissions;
    /// The other files, but for those that systems and tools leave about.
    QStringList passedOver;
};

/// Throws `ProblemError` if it cannot be read, or has no submission.
ClassFolder readClassFolder(const QString& folder);
Submission submissionAt(const QString& path);
/// Throws `ProblemError` as `Program` does, and if a folder has no one source file to choose.
Program programOf(const Submission& submission, const BuildOptions& options);

/// Empty if it has none that can be read.
SourceFile sourceOf(const Submission& submission);

} // namespace tiltbox
