// A solution for LeetCode is a class, or in JavaScript a function, and no whole program.
#pragma once

#include "judge/program.h"

namespace tiltbox {

/// Whether the source has the function that LeetCode calls.
bool isLeetCodeClass(const QString& source);
bool leetCodeTakes(Language language);
/// With the imports that LeetCode supplies, and a `main` that reads the array and prints the answer. Each line keeps
/// its number in messages about `fileName`. Throws `ProblemError` if it is no such class, or in another language.
QString withLeetCodeMain(QString source, Language language, const QString& fileName);

} // namespace tiltbox
