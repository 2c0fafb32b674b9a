// The strict reading of a judge's input.
#pragma once

#include "judge/judge.h"

#include <QByteArray>

namespace tiltbox {

/// The first constraint that the input breaks, with its line: sizes, pieces, border and white space all count.
std::optional<Problem> validateInput(const Judge& judge, const QByteArray& input);

} // namespace tiltbox
