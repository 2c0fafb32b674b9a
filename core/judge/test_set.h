// A problem package for DOMjudge and Kattis. `generateTestInputs` and `writeTestSet` are kept for compatibility:
// Tiltbox itself calls `draftPackage` and `writePackage`.
#pragma once

#include "judge/traps.h"

#include <QString>

namespace tiltbox {

/// `count` different inputs: small samples, boards that fail the known mistakes, and then the traps in turn. There are
/// fewer if the judge allows too few boards.
std::vector<TrapInput> generateTestInputs(const Judge& judge, int count, std::uint64_t seed,
                                          const CancelCheck& cancelled = {});

/// Whether the folder is empty or not there yet.
bool isFreeForTestSet(const QString& folder);

/// Writes numbered `.in` and `.ans` files under `data/sample` and `data/secret`, with `problem.yaml`, a statement, the
/// validators and a solution. The first one or two inputs are the samples.
/// Throws `ProblemError` if an input breaks the judge's constraints, or if the folder holds anything and `replace`
/// is false. Replacing removes only what Tiltbox wrote, and a failure leaves the folder as it was.
void writeTestSet(const Judge& judge, std::span<const TrapInput> inputs, const QString& folder, bool replace = false);

} // namespace tiltbox
