// The report on a package in words, for the command line and the app alike.
#pragma once

#include "judge/internal/package/package.h"

namespace tiltbox {

/// "greedy.cpp: Wrong answer on 04-long, 17-largest", or that it could not be broken.
QString describe(const WrongSolution& solution, const PackageReport& report);
/// The warnings and the setter's files that were kept, a sentence each.
QStringList remarksOn(const PackageReport& report);

} // namespace tiltbox
