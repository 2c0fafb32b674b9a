// A setter's solution as a judge needs it: one file in UTF-8, with a plain name, and in Java with a class named Main.
#pragma once

#include "judge/program.h"

namespace tiltbox {

struct SubmittedSource {
    /// Below the folder of its verdict: "greedy.cpp", or "greedy/Main.java".
    QString path;
    QByteArray text;
};

struct Submittable {
    /// Built from `source`, if there is that.
    Program program;
    /// Nothing for a built program, and where there is an `objection`.
    std::optional<SubmittedSource> source;
    /// Why a judge would not run it.
    std::optional<Problem> objection;
};

/// Throws `ProblemError` as `Program` does.
Submittable buildForSubmitting(const QString& path, BuildOptions options);
/// In lower-case letters, digits and hyphens, as judge systems want file names. It may be empty.
std::string plainFileName(const QString& text);

} // namespace tiltbox
