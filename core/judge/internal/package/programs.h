// A package's programs. They are the sources of `core/standalone`, each joined into one file, with the problem's
// constants filled in.
#pragma once

#include "formats/formats.h"
#include "judge/judge.h"

namespace tiltbox {

/// `name` is that of a source or a script, such as "solution.cpp". An input may have `maxBoards` boards.
QByteArray programFor(const Judge& judge, const QString& name, int maxBoards = kMaxBoards);

} // namespace tiltbox
