// Where this computer and the judge's Linux differ.
#pragma once

#include "board/problem.h"

#include <QDir>

namespace tiltbox {

/// Writes what programs count on: `bits/stdc++.h` for Visual Studio, and `stdin.cjs`, which gives Node its input
/// under the names that it has on the judge.
void writeJudgeShims(const QDir& folder);

/// For C or C++ that calls a function such as `scanf_s`, which the judge does not have.
std::optional<Problem> useOfVisualStudioIn(QString source);

} // namespace tiltbox
